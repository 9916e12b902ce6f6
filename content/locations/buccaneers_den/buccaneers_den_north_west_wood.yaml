at: [2650, 2145]
area: [2624, 2112, 2687, 2175]
tags: [wood]
workers: 0.6
sketch:
  - {ground: tree_trunk, area: [2624, 2112, 2687, 2175], every: 7}
