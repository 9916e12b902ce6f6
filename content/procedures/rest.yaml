steps:
  - if size(nearby.monsters) > 0:
      - flee from nearby.monsters for 20 tiles
      - miss
  - wait 10s
