at: [1590, 1654, 10]
town: Britain
vendors:
  - {vendor: mage, at: [1590, 1654, 10]}
sketch:
  - {ground: wall, area: [1585, 1649, 1595, 1659], outline: true, gaps: [[1590, 1659], [1591, 1659]]}
