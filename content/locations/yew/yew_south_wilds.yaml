about: Open country. Of its 19 beasts, these are the kinds that the game facts know.
at: [770, 1013]
area: [721, 963, 821, 1063]
tags: [hunting_ground]
creatures:
  - {creature: hind, count: 2, at: [771, 1013], range: 50, respawn: [5m, 10m]}
  - {creature: great_hart, count: 2, at: [771, 1013], range: 50, respawn: [5m, 10m]}
  - {creature: cow, count: 2, at: [771, 1013], range: 50, respawn: [5m, 10m]}
  - {creature: timber_wolf, count: 1, at: [771, 1013], range: 50, respawn: [5m, 10m]}
