at: [1430, 1612, 20]
town: Britain
vendors:
  - {vendor: tanner, at: [1430, 1612, 20]}
  - {vendor: fur_trader, at: [1431, 1612, 20]}
sketch:
  - {ground: wall, area: [1425, 1607, 1435, 1617], outline: true, gaps: [[1430, 1617], [1431, 1617]]}
