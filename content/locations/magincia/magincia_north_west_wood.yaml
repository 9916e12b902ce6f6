at: [3616, 2142]
area: [3584, 2112, 3647, 2175]
tags: [wood]
workers: 0.9
sketch:
  - {ground: tree_trunk, area: [3584, 2112, 3647, 2175], every: 6}
