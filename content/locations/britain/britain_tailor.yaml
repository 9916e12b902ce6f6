at: [1467, 1686, 0]
town: Britain
vendors:
  - {vendor: tailor, at: [1467, 1686, 0]}
fixtures:
  - {item: wooden_door, at: [1467, 1691, 0]}
sketch:
  - {ground: wall, area: [1462, 1681, 1472, 1691], outline: true, gaps: [[1467, 1691]]}
