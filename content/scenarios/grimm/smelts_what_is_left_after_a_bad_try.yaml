about: He is a beginner, and a bad try burns half of a pile. He tries again with the rest.
persona: grimm
given:
  at: minoc_mine_mouth
  skills: {mining: 26}
  load: {large_iron_ore: 90%}
lasts: 40s
expect:
  sometime: ended(smelt_ore, 'succeeded') > 0 && pack.large_iron_ore == 0
  always: ended(smelt_ore, 'failed') == 0
