# Rules that several professions can share. To include them, write `uses: [${id}]` in a profession.
rules:
  catch_breath:
    priority: 4
    when: me.stamina < me.max_stamina * 20%
    do: rest
