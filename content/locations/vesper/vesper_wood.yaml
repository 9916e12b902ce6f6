at: [2783, 671]
area: [2752, 640, 2815, 703]
tags: [wood]
workers: 1.2
sketch:
  - {ground: tree_trunk, area: [2752, 640, 2815, 703], every: 5}
