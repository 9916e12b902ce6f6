at: [2588, 671]
area: [2560, 640, 2622, 703]
tags: [wood]
workers: 0.9
sketch:
  - {ground: tree_trunk, area: [2560, 640, 2622, 703], every: 6}
