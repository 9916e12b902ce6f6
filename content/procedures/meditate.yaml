about: Gets away from any monsters and then meditates. It stops if one comes near.
steps:
  - if size(nearby.threats) > 0:
      - flee from nearby.threats for 20 tiles
      - miss
  - use skill meditation
  - wait for:
      in_a_trance:
      cannot_focus:
      at_peace:
      skill_too_soon:
  - wait up to 10s until size(nearby.threats) > 0 or else: succeed
