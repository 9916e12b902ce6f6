at: [2820, 720]
area: [2820, 711, 2838, 723]
tags: [wood]
sketch:
  - {ground: tree_trunk, area: [2820, 711, 2838, 723], every: 3}
