about: Looks for prey on the chosen ground, and goes for it. Each minute without any is counted as barren.
needs: known(memory.ground)
steps:
  - roam memory.ground for 1m until nearby.creatures.exists(prey, lawful(prey) && danger(prey) < params.bravery) or else:
      - remember memory.barren + 1m as barren
      - miss
  - pick the first of nearby.creatures.filter(prey, lawful(prey) && danger(prey) < params.bravery) as quarry
  - forget barren
  - do fight with quarry as foe
