about: Casts a line once into the nearest water that still has fish.
needs: owned(fishing_pole) > 0 && knows_a(shore)
steps:
  - equip fishing_pole
  - go to a shore as site
  - find the nearest fishing_water as spot or else:
      - ignore site for 5m
      - miss
  - if worked(spot):
      - ignore spot for 5m
      - miss
  - use fishing_pole on spot
  - wait up to 11s for:
      caught_something: succeed
      caught_nothing: miss
      not_biting: &move_on
        - ignore spot for 15m
        - miss
      cannot_see: *move_on
      catch_lost: fail no_room
      too_far_from_water: fail out_of_reach
