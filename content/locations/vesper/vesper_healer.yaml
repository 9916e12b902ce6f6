at: [2920, 854, 0]
town: Vesper
vendors:
  - {vendor: healer, at: [2920, 854, 0]}
sketch:
  - {ground: wall, area: [2915, 849, 2925, 859], outline: true, gaps: [[2920, 859], [2921, 859]]}
