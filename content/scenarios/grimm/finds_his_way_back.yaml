about: With no gold and no tools he begs the price of a shovel, and never shops in vain.
persona: grimm
given:
  pack: {gold: 0, digging_tool: 0, smithing_tool: 0, tinkering_tool: 0, ingot: 0}
lasts: 1h
seeds: 2
expect:
  always: failed(buy_digging_tools) + failed(buy_smithing_tools) + failed(replace_the_tool) == 0
  at_end: run.gold_earned > 500
