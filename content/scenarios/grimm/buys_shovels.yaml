about: Not skilled enough to make them, he buys.
persona: grimm
given:
  pack: {digging_tool: 1, tinkering_tool: 2}
expect: {rule: buy_digging_tools}
