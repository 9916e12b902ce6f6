at: [564, 1011, 0]
town: Yew
vendors:
  - {vendor: carpenter, at: [564, 1011, 0]}
sketch:
  - {ground: wall, area: [559, 1006, 569, 1016], outline: true, gaps: [[564, 1016], [565, 1016]]}
