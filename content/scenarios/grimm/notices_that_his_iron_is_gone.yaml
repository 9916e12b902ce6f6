about: >-
  Grimm's ingots are stolen while he forges, and he is not told. When the server says that he is short of metal, he
  stops trying and goes to dig more.
persona: grimm
given:
  at: minoc_smithy_yard
  pack: {iron_ingot: 400, tinkering_tool: 2}
lasts: 2m
happenings:
  - {at: 5s, vanish: {iron_ingot: 400}}
expect:
  sometime: ended(craft, 'missing_resource') > 0 && doing(dig)
  always: ended(craft, 'missing_resource') <= 2
