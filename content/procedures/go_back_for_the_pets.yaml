steps:
  - look for my pets
