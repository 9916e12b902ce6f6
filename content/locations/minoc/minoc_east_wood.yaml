at: [2520, 510]
area: [2514, 489, 2535, 513]
tags: [wood]
sketch:
  - {ground: tree_trunk, area: [2514, 489, 2535, 513], every: 3}
