at: [3013, 828]
area: [2984, 828, 3025, 843]
tags: [shore]
sketch:
  - {ground: shallows, area: [2984, 840, 3025, 856]}
