about: With room in his pack, he digs.
persona: grimm
given:
  at: minoc_mine
  load: {ore: 70%}
  pack: {tinkering_tool: 2}
expect: {rule: dig}
