about: Open country. Of its 19 beasts, these are the kinds that the game facts know.
at: [2914, 546]
area: [2864, 497, 2964, 597]
tags: [hunting_ground]
creatures:
  - {creature: hind, count: 2, at: [2914, 547], range: 50, respawn: [5m, 10m]}
  - {creature: great_hart, count: 2, at: [2914, 547], range: 50, respawn: [5m, 10m]}
  - {creature: cow, count: 2, at: [2914, 547], range: 50, respawn: [5m, 10m]}
  - {creature: timber_wolf, count: 1, at: [2914, 547], range: 50, respawn: [5m, 10m]}
