at: [540, 1055]
area: [512, 1024, 574, 1087]
tags: [wood]
workers: 1.1
sketch:
  - {ground: tree_trunk, area: [512, 1024, 574, 1087], every: 5}
