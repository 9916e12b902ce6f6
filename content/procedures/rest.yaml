steps:
  - wait 10s
