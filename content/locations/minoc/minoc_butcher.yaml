at: [2438, 410, 15]
town: Minoc
vendors:
  - {vendor: butcher, at: [2438, 410, 15]}
sketch:
  - {ground: wall, area: [2433, 405, 2443, 415], outline: true, gaps: [[2438, 415], [2439, 415]]}
