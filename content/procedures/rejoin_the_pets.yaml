takes: {spot: place}
steps:
  - go to spot
  - order my pets to follow
