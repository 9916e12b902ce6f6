at: [3738, 2527]
area: [3712, 2496, 3774, 2559]
tags: [wood]
workers: 0.7
sketch:
  - {ground: tree_trunk, area: [3712, 2496, 3774, 2559], every: 7}
