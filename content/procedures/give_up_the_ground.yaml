about: Steps down a notch. Until it climbs back, the character takes only grounds that pay less than this one.
steps:
  - remember reward(memory.ground) as ceiling
  - remember me.prowess as prowess_then
  - ignore memory.ground for 15m
  - do leave_the_ground
