at: [2792, 3485]
area: [2770, 3456, 2815, 3519]
tags: [wood]
workers: 0.6
sketch:
  - {ground: tree_trunk, area: [2770, 3456, 2815, 3519], every: 6}
