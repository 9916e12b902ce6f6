at: [2503, 552, 0]
town: Minoc
vendors:
  - {vendor: banker, at: [2503, 552, 0]}
sketch:
  - {ground: wall, area: [2496, 545, 2510, 558], outline: true, gaps: [[2503, 558], [2504, 558]]}
