about: Open country. Of its 19 beasts, these are the kinds that the game facts know.
at: [1229, 1654]
area: [1179, 1605, 1279, 1705]
tags: [hunting_ground]
creatures:
  - {creature: hind, count: 2, at: [1229, 1655], range: 50, respawn: [5m, 10m]}
  - {creature: great_hart, count: 2, at: [1229, 1655], range: 50, respawn: [5m, 10m]}
  - {creature: cow, count: 2, at: [1229, 1655], range: 50, respawn: [5m, 10m]}
  - {creature: timber_wolf, count: 1, at: [1229, 1655], range: 50, respawn: [5m, 10m]}
