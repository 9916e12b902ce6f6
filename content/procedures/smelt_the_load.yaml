about: Leads the pack animal to a forge, and smelts its ore, taking out as much at a time as the character can carry.
takes: {beast: thing}
steps:
  - go to a forge
  - repeat up to 10 times until count_in(beast, ore) == 0:
      - do smelt_ore or else: wait 1s
      - take ore from beast
  - do smelt_ore or else: wait 1s
