takes: {spot: place}
steps:
  - go to spot
  - wait 30s
