about: One foe, by whatever means are to hand. Music comes first, then each spell that can be cast now, then the weapon.
takes: {foe: thing}
steps:
  - if skill.peacemaking > 0 && skill_chance(peacemaking, foe) > 10%:
      - do calm with foe as foe or else: wait 1s
  - repeat up to 12 times until !present(foe) || !spells.attacks.exists(spell, can_cast(spell)):
      - if foe.distance < 3:         # a blow would break off the spell
          - flee from foe for 6 tiles
      - pick the first of spells.attacks.filter(spell, can_cast(spell)) as bolt
      - cast bolt on foe or else: miss
  - if present(foe):
      - attack foe or else: miss
      - stop fighting
