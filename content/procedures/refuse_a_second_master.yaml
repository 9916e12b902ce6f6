steps:
  - say "<is_spoken_for>"
