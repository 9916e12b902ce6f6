at: [1301, 3676]
area: [1280, 3650, 1340, 3707]
tags: [wood]
workers: 0.3
sketch:
  - {ground: tree_trunk, area: [1280, 3650, 1340, 3707], every: 9}
