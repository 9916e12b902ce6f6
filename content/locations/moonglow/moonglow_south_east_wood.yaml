at: [4518, 1184]
area: [4480, 1152, 4543, 1215]
tags: [wood]
workers: 0.9
sketch:
  - {ground: tree_trunk, area: [4480, 1152, 4543, 1215], every: 6}
