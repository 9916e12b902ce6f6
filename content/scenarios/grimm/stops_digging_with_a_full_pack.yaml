about: >-
  Grimm's backpack holds as many things as it can, so the ore that he digs is lost. He leaves longer and longer between
  tries, and gathers ore again once there is room.
persona: grimm
given:
  at: minoc_mine
  skills: {mining: 100}
  pack: {tinkering_tool: 2, ingot: 0, recall_rune: 125}
  activities: {mining: 100%}
lasts: 3m
happenings:
  - {at: 40s, take: {recall_rune: 125}}
expect:
  sometime: ended(mine_ore, 'no_room') > 0 && pack.ore > 0
  always: ended(mine_ore, 'no_room') <= 6
