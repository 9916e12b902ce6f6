about: Chops once at the nearest tree that still has wood.
needs: owned(axe) > 0 && knows_a(wood)
progress: pack.timber
steps:
  - equip axe
  - go to a wood as site
  - find the nearest tree as spot or else:
      - ignore site for 5m
      - miss
  - if worked(spot):
      - ignore spot for 5m
      - miss
  - use axe on spot
  - wait up to 6s for:
      chopped_logs: succeed and suggest chop_wood
      chopped_nothing: miss and suggest chop_wood
      no_wood_here: &move_on
        - ignore spot for 25m
        - miss and suggest chop_wood
      cannot_see: *move_on
      cannot_chop_that:
        - ignore spot for 2h
        - fail not_a_tree
      logs_lost: fail no_room
      too_far_away: fail out_of_reach
