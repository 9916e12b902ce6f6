at: [2555, 440, 0]
area: [2553, 428, 2558, 452]
tags: [mine]
sketch:
  - {ground: mountain, area: [2556, 428, 2562, 452]}
