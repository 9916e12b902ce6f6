at: [2500, 495]
area: [2489, 489, 2507, 501]
tags: [wood]
sketch:
  - {ground: tree_trunk, area: [2489, 489, 2507, 501], every: 3}
