at: [1755, 2784]
area: [1728, 2752, 1790, 2815]
tags: [wood]
workers: 1.2
sketch:
  - {ground: tree_trunk, area: [1728, 2752, 1790, 2815], every: 5}
