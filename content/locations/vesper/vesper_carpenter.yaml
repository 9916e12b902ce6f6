at: [2917, 798, 0]
town: Vesper
vendors:
  - {vendor: carpenter, at: [2917, 798, 0]}
sketch:
  - {ground: wall, area: [2912, 793, 2922, 803], outline: true, gaps: [[2917, 803], [2918, 803]]}
