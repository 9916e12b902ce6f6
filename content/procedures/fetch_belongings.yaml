steps:
  - recover my corpse
