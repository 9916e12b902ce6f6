at: [1418, 1547, 30]
town: Britain
tags: [sight]
vendors:
  - {vendor: blacksmith, at: [1418, 1547, 30]}
sketch:
  - {ground: wall, area: [1413, 1542, 1423, 1552], outline: true, gaps: [[1418, 1552], [1419, 1552]]}
