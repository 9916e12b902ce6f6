about: >-
  Looks for prey on the chosen hunting ground for a minute, and attacks it. Until there is loot, that minute counts
  towards giving up on the ground.
needs: known(memory.ground)
steps:
  - if since(take_spoils) < 30s:
      - forget barren
  - remember memory.barren + 1m as barren
  - roam memory.ground for 1m until nearby.creatures.exists(prey, lawful(prey) && danger(prey) < params.bravery && reward(prey) > 5) or else: miss
  - pick the first of nearby.creatures.filter(prey, lawful(prey) && danger(prey) < params.bravery && reward(prey) > 5) as quarry
  - do fight with quarry as foe
