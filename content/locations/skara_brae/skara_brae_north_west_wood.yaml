at: [551, 2083]
area: [518, 2053, 575, 2111]
tags: [wood]
workers: 0.8
sketch:
  - {ground: tree_trunk, area: [518, 2053, 575, 2111], every: 6}
