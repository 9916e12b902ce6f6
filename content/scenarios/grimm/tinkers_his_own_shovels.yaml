about: Skilled enough, he makes a tool and does not buy one.
persona: grimm
given:
  pack: {digging_tool: 1, tinkering_tool: 2}
  skills: {tinkering: 70}
expect: {rule: tinker_digging_tools}
