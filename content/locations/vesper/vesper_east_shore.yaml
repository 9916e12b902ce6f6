at: [3048, 820]
area: [3044, 792, 3053, 850]
tags: [shore]
sketch:
  - {ground: shallows, area: [3050, 792, 3066, 850]}
