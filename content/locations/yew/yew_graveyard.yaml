about: Skeletons, and nothing else.
at: [722, 1119]
area: [702, 1099, 742, 1139]
tags: [hunting_ground]
creatures:
  - {creature: skeleton, count: 10, at: [722, 1119], range: 20, respawn: [5m, 10m]}
