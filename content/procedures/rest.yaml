steps:
  - if size(nearby.threats) > 0:
      - flee from nearby.threats for 20 tiles
      - miss
  - wait 10s
