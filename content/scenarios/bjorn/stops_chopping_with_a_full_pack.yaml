about: >-
  Bjorn's backpack holds as many things as it can, so the logs that he chops are lost. He leaves longer and longer
  between tries, and gathers wood again once there is room.
persona: bjorn
given:
  at: minoc_south_wood
  skills: {lumberjacking: 100}
  worn: [axe]
  pack: {recall_rune: 125}
  activities: {woodcutting: 100%}
lasts: 3m
happenings:
  - {at: 40s, take: {recall_rune: 125}}
expect:
  sometime: ended(chop_wood, 'no_room') > 0 && pack.timber > 0
  always: ended(chop_wood, 'no_room') <= 6
