at: [1485, 1550, 30]
town: Britain
tags: [sight]
vendors:
  - {vendor: mage, at: [1485, 1550, 30]}
sketch:
  - {ground: wall, area: [1480, 1545, 1490, 1555], outline: true, gaps: [[1485, 1555], [1486, 1555]]}
