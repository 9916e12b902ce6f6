about: One bandage, or a short rest if there is none.
steps:
  - if pack.bandage == 0:
      - wait 5s
      - succeed
  - use bandage on myself
  - wait for:
      bandage_begun: wait 8500ms     # as a plain wait, so that he can still run if attacked
      not_hurt: succeed
