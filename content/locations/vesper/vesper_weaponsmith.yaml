at: [2865, 852, 0]
town: Vesper
vendors:
  - {vendor: weaponsmith, at: [2865, 852, 0]}
sketch:
  - {ground: wall, area: [2860, 847, 2870, 857], outline: true, gaps: [[2865, 857], [2866, 857]]}
