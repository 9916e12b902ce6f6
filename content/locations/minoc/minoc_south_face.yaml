about: The outside of the mountain, beside the mine's mouth.
at: [2570, 505, 0]
area: [2566, 502, 2583, 507]
tags: [mine]
sketch:
  - {ground: mountain, area: [2566, 502, 2583, 504]}
