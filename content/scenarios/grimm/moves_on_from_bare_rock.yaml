about: Each patch of rock holds only one piece of ore. When a patch is empty, he moves on to the next.
persona: grimm
given:
  at: minoc_mine
  pack: {tinkering_tool: 2, ingot: 0}
  activities: {mining: 100%}
world:
  resources: {rock: {stock: [1, 1]}}
lasts: 2m
expect:
  sometime: pack.ore >= 4
  always: ended(mine_ore, 'timeout') == 0
