# Rules that professions share. A profession takes them with `uses: [${id}]`.
rules:
  catch_breath:
    priority: 4
    when: me.stamina < me.max_stamina * 20%
    do: rest
