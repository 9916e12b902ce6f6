at: [2577, 599, 0]
town: Minoc
vendors:
  - {vendor: healer, at: [2577, 599, 0]}
sketch:
  - {ground: wall, area: [2572, 594, 2583, 604], outline: true, gaps: [[2572, 599]]}
