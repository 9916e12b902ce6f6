at: [2461, 457, 15]
town: Minoc
vendors:
  - {vendor: tinker, at: [2461, 457, 15]}
sketch:
  - {ground: wall, area: [2456, 451, 2467, 462], outline: true, gaps: [[2461, 462], [2462, 462]]}
