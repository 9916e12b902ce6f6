about: With no tongs and no gold, he sells bare ingots.
persona: tormund
given:
  pack: {gold: 0, smithing_tool: 0}
expect: {rule: sell_bare_iron}
