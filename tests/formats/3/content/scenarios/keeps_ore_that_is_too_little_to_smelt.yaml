about: >-
  On this server it takes two medium pieces of ore to make an ingot, and he has one. He keeps it, and smelts the rest.
persona: grimm
given:
  at: minoc_mine_mouth
  skills: {mining: 100}
  pack: {medium_iron_ore: 1, ingot: 0}
  load: {large_iron_ore: 90%}
world:
  refining: {smelting: {sizes: [2, 0.5, 1, 0.5]}}
lasts: 30s
expect:
  sometime: ended(smelt_ore, 'succeeded') > 0 && pack.medium_iron_ore == 1 && pack.iron_ingot > 0
  always: ended(smelt_ore, 'failed') == 0
