at: [2338, 1181]
area: [2306, 1152, 2367, 1215]
tags: [wood]
workers: 1.0
sketch:
  - {ground: tree_trunk, area: [2306, 1152, 2367, 1215], every: 5}
