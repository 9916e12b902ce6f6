about: On this server a shield takes more skill than Grimm has. He gives it up as too hard, wastes no iron and goes to dig.
persona: grimm
given:
  at: minoc_smithy_yard
  pack: {iron_ingot: 400, tinkering_tool: 2}
world:
  recipes: {metal_shield: {check: [90, 120]}}
lasts: 4m
expect:
  sometime: ended(craft, 'too_hard') > 0 && doing(dig) && pack.iron_ingot == 400
