about: Each stretch of water holds only one fish. When they stop biting, he casts somewhere else.
persona: finn
given:
  at: vesper_docks
  skills: {fishing: 75}
  activities: {fishing: 100%}
world:
  resources: {fishing_water: {stock: [1, 1]}}
lasts: 4m
expect:
  sometime: ended(catch_fish, 'succeeded') >= 3
  always: ended(catch_fish, 'timeout') == 0
