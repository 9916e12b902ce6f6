about: Fights one enemy. It uses a bard's music first, then any spell that can be cast, and then the weapon.
takes: {foe: thing}
steps:
  - if skill.peacemaking > 0 && skill_chance(peacemaking, foe) > 10%:
      - do calm with foe as foe or else: wait 1s
  - repeat up to 12 times until !present(foe) || !spells.attacks.exists(spell, can_cast(spell)):
      - if foe.distance < 3:         # too close: a hit would interrupt the spell
          - flee from foe for 6 tiles
      - pick the first of spells.attacks.filter(spell, can_cast(spell)) as bolt
      - cast bolt on foe or else: miss
  - if present(foe):
      - attack foe or else: miss
      - stop fighting
