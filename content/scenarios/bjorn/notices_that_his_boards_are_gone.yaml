about: >-
  Bjorn's boards are stolen while he works them, and he is not told. When the server says that he is short of wood, he
  stops trying and goes back to the trees.
persona: bjorn
given:
  load: {board: 85%}
lasts: 3m
happenings:
  - {at: 5s, vanish: {board: 1000}}
expect:
  sometime: ended(craft, 'missing_resource') > 0 && doing(chop)
  always: ended(craft, 'missing_resource') <= 2
