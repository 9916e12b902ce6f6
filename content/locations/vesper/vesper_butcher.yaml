at: [2987, 777, 0]
town: Vesper
vendors:
  - {vendor: butcher, at: [2987, 777, 0]}
sketch:
  - {ground: wall, area: [2982, 772, 2992, 782], outline: true, gaps: [[2987, 782], [2988, 782]]}
