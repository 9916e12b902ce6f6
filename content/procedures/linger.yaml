about: Passes a little time at a place.
takes: {spot: place}
steps:
  - go to spot
  - if size(nearby.threats) > 0:
      - flee from nearby.threats for 20 tiles
      - miss
  - wander for 15s
