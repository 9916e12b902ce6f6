at: [485, 1117]
area: [448, 1088, 510, 1151]
tags: [wood]
workers: 0.7
sketch:
  - {ground: tree_trunk, area: [448, 1088, 510, 1151], every: 6}
