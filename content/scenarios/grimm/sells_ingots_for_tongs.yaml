about: With no tongs and no gold, he sells bare ingots.
persona: grimm
given:
  pack: {gold: 0, smithing_tool: 0, tinkering_tool: 2}
expect: {rule: sell_ingots_for_a_tool}
