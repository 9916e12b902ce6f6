at: [1410, 1490]
area: [1390, 1487, 1422, 1491]
tags: [mine]
sketch:
  - {ground: mountain, area: [1390, 1484, 1422, 1489]}
