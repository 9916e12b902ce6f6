at: [5660, 3175]
area: [5632, 3137, 5695, 3199]
tags: [wood]
workers: 0.4
sketch:
  - {ground: tree_trunk, area: [5632, 3137, 5695, 3199], every: 8}
