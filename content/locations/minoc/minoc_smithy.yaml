at: [2471, 564, 5]
town: Minoc
vendors:
  - {vendor: blacksmith, at: [2471, 564, 5]}
sketch:
  - {ground: wall, area: [2465, 559, 2477, 570], outline: true, gaps: [[2477, 564], [2477, 565]]}
