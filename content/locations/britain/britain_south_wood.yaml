at: [1375, 1886]
area: [1344, 1856, 1407, 1919]
tags: [wood]
workers: 1.0
sketch:
  - {ground: tree_trunk, area: [1344, 1856, 1407, 1919], every: 5}
