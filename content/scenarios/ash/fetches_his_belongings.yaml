about: Killed, he is raised, heals, and takes his things back.
persona: ash
given: {at: yew_wood}
lasts: 8m
happenings:
  - {at: 3s, hits: 0%}
expect:
  sometime: ran(fetch_belongings) > 0 && me.gold >= 1000 && owned(katana) == 2
