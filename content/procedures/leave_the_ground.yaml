steps:
  - forget ground
  - forget barren
