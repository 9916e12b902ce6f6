at: [1422, 1557, 30]
town: Britain
fixtures:
  - {item: forge, at: [1424, 1558, 30]}
  - {item: anvil, at: [1423, 1556, 30]}
