at: [2655, 670]
area: [2624, 640, 2687, 703]
tags: [wood]
workers: 1.2
sketch:
  - {ground: tree_trunk, area: [2624, 640, 2687, 703], every: 5}
