about: He is moved out of the mine in the middle of a swing. He gives up that swing, walks back and digs again.
persona: grimm
given:
  at: minoc_mine
  skills: {mining: 100}
  pack: {tinkering_tool: 2, ingot: 0}
  activities: {mining: 100%}
world:
  resources: {rock: {takes: 2800ms}}
lasts: 3m
happenings:
  - {at: 2500ms, moved_to: minoc_bank}
expect:
  sometime: ended(mine_ore, 'out_of_reach') > 0 && pack.ore > 0
