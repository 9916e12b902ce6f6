about: Grimm is not skilled enough to smelt valorite. He leaves it on the ground and goes back to digging.
persona: grimm
given:
  at: minoc_mine_mouth
  pack: {tinkering_tool: 2}
  load: {large_valorite_ore: 90%}
lasts: 30s
expect:
  sometime: ended(smelt_ore, 'succeeded') > 0 && really(large_valorite_ore) == 0 && doing(dig)
  always: ended(smelt_ore, 'failed') == 0
