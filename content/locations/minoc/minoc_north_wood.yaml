at: [2593, 229]
area: [2562, 192, 2622, 255]
tags: [wood]
workers: 0.7
sketch:
  - {ground: tree_trunk, area: [2562, 192, 2622, 255], every: 6}
