about: On this server he must stand right beside the rock. Told that it is too far away, he steps closer and digs.
persona: grimm
given:
  at: minoc_south_face
  skills: {mining: 100}
  pack: {tinkering_tool: 2, ingot: 0}
  activities: {mining: 100%}
game:
  resources: {rock: {reach: 3, stock: [1, 1]}}
world:
  resources: {rock: {reach: 1}}
lasts: 2m
expect:
  sometime: ended(mine_ore, 'out_of_reach') > 0 && pack.ore > 0
