about: >-
  Each patch of rock holds one piece of ore, and two other miners start on the same patch as Grimm. When one of them
  gets the ore first, he moves on and finds his own.
persona: grimm
given:
  at: minoc_mine
  pack: {tinkering_tool: 2, ingot: 0}
  activities: {mining: 100%}
others:
  - {persona: tormund, at: minoc_mine, pack: {ingot: 0}}
  - {persona: orrin, at: minoc_mine, pack: {ingot: 0}}
world:
  resources: {rock: {stock: [1, 1], sure_from: 0}}
lasts: 1m
expect:
  sometime: ended(mine_ore, 'missed') > 0 && pack.ore > 0
  always: ended(mine_ore, 'failed') == 0
