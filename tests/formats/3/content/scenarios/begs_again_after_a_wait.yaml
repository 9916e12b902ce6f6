about: This server makes a beggar wait longer between tries than he expects. Told to wait, he does, and begs again.
persona: grimm
given:
  at: minoc_bank
  skills: {begging: 100}
  pack: {gold: 0, digging_tool: 0, smithing_tool: 0, tinkering_tool: 0, ingot: 0, weapon: 0}
world:
  talents: {begging: {waits: [25s, 25s]}}
lasts: 90s
expect:
  sometime: ended(beg, 'missed') >= 2 && me.gold > 0
  always: ended(beg, 'failed') == 0
