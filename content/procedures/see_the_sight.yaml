takes: {spot: place}
steps:
  - go to spot
  - wander for 30s
