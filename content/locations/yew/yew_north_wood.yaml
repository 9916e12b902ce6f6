at: [620, 945]
area: [611, 939, 629, 951]
tags: [wood]
sketch:
  - {ground: tree_trunk, area: [611, 939, 629, 951], every: 3}
