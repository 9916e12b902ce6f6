at: [1471, 1611, 20]
town: Britain
vendors:
  - {vendor: healer, at: [1471, 1611, 20]}
sketch:
  - {ground: wall, area: [1466, 1606, 1476, 1616], outline: true, gaps: [[1471, 1616], [1472, 1616]]}
