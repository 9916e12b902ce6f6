at: [2513, 477, 15]
town: Minoc
vendors:
  - {vendor: carpenter, at: [2513, 477, 15]}
fixtures:
  - {item: wooden_door, at: [2513, 482, 15]}
sketch:
  - {ground: wall, area: [2508, 472, 2518, 482], outline: true, gaps: [[2513, 482]]}
