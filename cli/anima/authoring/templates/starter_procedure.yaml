steps:
  - go to minoc_bank
  - say "Hear ye! Iron is cheap in Minoc!" or "All is well."
  - wait 30s
