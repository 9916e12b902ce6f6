about: >-
  Finn's backpack holds as many things as it can, so his catch is lost. He leaves longer and longer between casts, and
  lands fish again once there is room.
persona: finn
given:
  at: vesper_docks
  skills: {fishing: 100}
  worn: [fishing_pole]
  pack: {recall_rune: 125}
  activities: {fishing: 100%}
lasts: 5m
happenings:
  - {at: 90s, take: {recall_rune: 125}}
expect:
  sometime: ended(catch_fish, 'no_room') > 0 && ended(catch_fish, 'succeeded') > 0
  always: ended(catch_fish, 'no_room') <= 6
