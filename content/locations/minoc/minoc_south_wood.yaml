at: [2531, 602]
area: [2496, 576, 2559, 639]
tags: [wood]
workers: 0.6
sketch:
  - {ground: tree_trunk, area: [2496, 576, 2559, 639], every: 7}
