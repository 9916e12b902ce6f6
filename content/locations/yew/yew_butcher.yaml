at: [529, 1008, 0]
town: Yew
vendors:
  - {vendor: butcher, at: [529, 1008, 0]}
sketch:
  - {ground: wall, area: [524, 1003, 534, 1013], outline: true, gaps: [[529, 1013], [530, 1013]]}
