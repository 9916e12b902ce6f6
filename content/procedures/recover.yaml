about: Gets away from any threat, and then heals once with a spell or a bandage. With neither, it rests a little.
steps:
  - if size(nearby.threats) > 0:
      - flee from nearby.threats for 20 tiles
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
      bandage_begun: wait 8500ms     # an ordinary wait, so that the character can still run if attacked
      not_hurt: succeed
