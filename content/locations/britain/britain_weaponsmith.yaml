at: [1447, 1647, 10]
town: Britain
vendors:
  - {vendor: weaponsmith, at: [1447, 1647, 10]}
sketch:
  - {ground: wall, area: [1442, 1642, 1452, 1652], outline: true, gaps: [[1447, 1652], [1448, 1652]]}
