at: [1449, 1723, 6]
town: Britain
vendors:
  - {vendor: butcher, at: [1449, 1723, 6]}
sketch:
  - {ground: wall, area: [1444, 1718, 1454, 1728], outline: true, gaps: [[1449, 1728], [1450, 1728]]}
