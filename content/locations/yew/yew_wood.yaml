at: [600, 975]
area: [591, 969, 609, 981]
tags: [wood]
sketch:
  - {ground: tree_trunk, area: [591, 969, 609, 981], every: 3}
