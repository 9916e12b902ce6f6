at: [1455, 1557, 30]
town: Britain
tags: [sight]
vendors:
  - {vendor: bard, at: [1455, 1557, 30]}
sketch:
  - {ground: wall, area: [1450, 1552, 1460, 1562], outline: true, gaps: [[1455, 1562], [1456, 1562]]}
