about: He is moved away from the water while his line is out. He gives up that cast, walks back and fishes again.
persona: finn
given:
  at: vesper_docks
  skills: {fishing: 100}
  activities: {fishing: 100%}
lasts: 4m
happenings:
  - {at: 6s, moved_to: vesper_oven}
expect:
  sometime: ended(catch_fish, 'out_of_reach') > 0 && ended(catch_fish, 'succeeded') > 0
