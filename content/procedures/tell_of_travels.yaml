steps:
  - say "<tells_of_travels>"
