at: [2895, 915, 0]
town: Vesper
vendors:
  - {vendor: cook, at: [2895, 915, 0]}
sketch:
  - {ground: wall, area: [2890, 910, 2900, 920], outline: true, gaps: [[2895, 920], [2896, 920]]}
