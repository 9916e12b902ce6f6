about: Passes a little time at a place.
takes: {spot: place}
steps:
  - go to spot
  - if size(nearby.monsters) > 0:
      - flee from nearby.monsters for 20 tiles
      - miss
  - wander for 15s
