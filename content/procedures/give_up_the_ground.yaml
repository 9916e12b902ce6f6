about: Gives up on this hunting ground. For a while, the character picks only grounds that pay less than this one.
steps:
  - remember reward(memory.ground) as ceiling
  - remember me.prowess as prowess_then
  - ignore memory.ground for 15m
  - do leave_the_ground
