about: On this server he must stand right beside a tree. Told that it is too far away, he steps closer and chops.
persona: bjorn
given:
  at: minoc_south_wood
  activities: {woodcutting: 100%}
world:
  resources: {tree: {reach: 1, stock: [10, 10]}}
lasts: 2m
expect:
  sometime: ended(chop_wood, 'out_of_reach') > 0 && ended(chop_wood, 'succeeded') >= 3
  always: ended(chop_wood, 'out_of_reach') < 3 && ended(chop_wood, 'timeout') == 0
