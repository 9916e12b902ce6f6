at: [5597, 3191]
area: [5583, 3184, 5612, 3199]
tags: [shore]
workers: 1.5
sketch:
  - {ground: water, area: [5583, 3188, 5612, 3189]}
