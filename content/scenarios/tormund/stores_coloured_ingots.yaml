about: No vendor buys them.
persona: tormund
given:
  pack: {copper_ingot: 250, smithing_tool: 3}
expect: {rule: store_coloured_ingots}
