about: Digs once at the nearest rock that still has ore in it.
needs: pack.digging_tool > 0 && knows_a(mine)
progress: pack.ore
steps:
  - go to a mine as site
  - find the nearest rock as spot or else:
      - ignore site for 4m           # no ore is left here; it comes back in 10 to 20 minutes
      - miss
  - if worked(spot):                 # another player is digging here, so leave it to them
      - ignore spot for 5m
      - miss
  - use digging_tool on spot         # the character walks close enough first
  - wait up to 3s for:
      dug_ore: succeed and suggest mine_ore
      dug_nothing: miss and suggest mine_ore
      no_metal_here: &move_on
        - ignore spot for 12m        # this skips the whole 8 by 8 patch around it
        - miss and suggest mine_ore
      metal_taken: *move_on
      cannot_see: *move_on
      cannot_mine_there: &wrong_spot
        - ignore spot for 2h
        - fail not_rock
      cannot_mine_that: *wrong_spot
      ore_lost: fail no_room
      too_far_away: fail out_of_reach
      moved_too_far: fail out_of_reach
