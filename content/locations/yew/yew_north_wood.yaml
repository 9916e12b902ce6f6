at: [474, 926]
area: [448, 896, 510, 959]
tags: [wood]
workers: 0.5
sketch:
  - {ground: tree_trunk, area: [448, 896, 510, 959], every: 8}
