needs: spells.buffs.exists(spell, can_cast(spell) && !buffed(spell))
steps:
  - pick the first of spells.buffs.filter(spell, can_cast(spell) && !buffed(spell)) as spell
  - cast spell
