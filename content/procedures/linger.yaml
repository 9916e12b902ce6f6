about: Passes a little time at a place.
takes: {spot: place}
steps:
  - go to spot
  - wander for 15s
