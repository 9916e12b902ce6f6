about: >-
  This server does not let anyone dig the mountainside. He gives up on each patch as not being rock, and tries
  another.
persona: grimm
given:
  at: minoc_south_face
  pack: {tinkering_tool: 2, ingot: 0}
  activities: {mining: 100%}
world:
  resources: {rock: {land: [[1, 1]]}}
lasts: 1m
expect:
  sometime: ended(mine_ore, 'not_rock') >= 2
  always: ended(mine_ore, 'timeout') == 0
