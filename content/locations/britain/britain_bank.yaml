at: [1433, 1687, 0]
town: Britain
tags: [sight]
vendors:
  - {vendor: banker, at: [1433, 1687, 0]}
sketch:
  - {ground: wall, area: [1428, 1682, 1438, 1692], outline: true, gaps: [[1433, 1692], [1434, 1692]]}
