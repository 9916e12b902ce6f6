needs: pack.heal_potion > 0
steps:
  - use heal_potion
