about: >-
  Gives up on this hunting ground. For a while, the character picks only grounds that pay less than this one. If it has
  nowhere else to go, it tries this one again.
steps:
  - remember reward(memory.ground) as ceiling
  - remember me.prowess as prowess_then
  - if places.hunting_ground.exists(it, it != memory.ground && danger(it) < params.bravery):
      - ignore memory.ground for 15m
  - do leave_the_ground
