about: One healing spell or bandage, or a short rest if there is neither. He gets out of the reach of monsters first.
steps:
  - if size(nearby.monsters) > 0:
      - flee from nearby.monsters for 20 tiles
      - miss
  - if spells.heals.exists(spell, can_cast(spell)):
      - pick the first of spells.heals.filter(spell, can_cast(spell)) as spell
      - cast spell
      - succeed
  - if pack.bandage == 0:
      - wait 5s
      - succeed
  - use bandage on myself
  - wait for:
      bandage_begun: wait 8500ms     # as a plain wait, so that he can still run if attacked
      not_hurt: succeed
