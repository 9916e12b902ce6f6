about: Practice has filled his pack with them.
persona: grimm
given:
  pack: {smithing_tool: 25, tinkering_tool: 2}
expect: {rule: sell_spare_smithing_tools}
