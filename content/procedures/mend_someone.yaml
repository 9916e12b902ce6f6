about: Heals someone else once, with a spell or a bandage.
takes: {patient: thing}
needs: pack.bandage > 0 || spells.heals.exists(spell, can_cast(spell))
steps:
  - go to patient
  - if spells.heals.exists(spell, can_cast(spell)):
      - pick the first of spells.heals.filter(spell, can_cast(spell)) as spell
      - cast spell on patient
      - succeed
  - do bandage_someone with patient as patient
