about: Easy prey, and things that are not. On the server there are ogres too.
at: [1640, 1431]
area: [1610, 1401, 1670, 1461]
tags: [hunting_ground]
creatures:
  - {creature: mongbat, count: 3, at: [1640, 1431], range: 30, respawn: [5m, 10m]}
  - {creature: orc, count: 2, at: [1640, 1431], range: 30, respawn: [5m, 10m]}
  - {creature: ettin, count: 2, at: [1640, 1431], range: 30, respawn: [20m, 20m]}
  - {creature: zombie, count: 1, at: [1640, 1431], range: 30, respawn: [20m, 20m]}
  - {creature: skeleton, count: 1, at: [1640, 1431], range: 30, respawn: [20m, 20m]}
