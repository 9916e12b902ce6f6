at: [580, 930]
area: [571, 924, 589, 936]
tags: [wood]
sketch:
  - {ground: tree_trunk, area: [571, 924, 589, 936], every: 3}
