about: With none left, he cannot make more.
persona: grimm
given:
  pack: {tinkering_tool: 0}
  activities: {selling: 100%}
expect: {rule: buy_tinkering_tools}
