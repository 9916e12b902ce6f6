about: >-
  On this server the town's anvils are only for show. Grimm tries each smithy, wastes no iron and then goes to dig.
persona: grimm
given:
  at: minoc_smithy_yard
  pack: {iron_ingot: 400, tinkering_tool: 2}
world:
  crafts: {blacksmithy: {stations: [flour_mill, forge]}}    # No smithy has a mill, so no anvil will do.
lasts: 4m
expect:
  sometime: ended(craft, 'out_of_reach') > 0 && doing(dig) && pack.iron_ingot == 400
