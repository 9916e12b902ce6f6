at: [1344, 1775, 15]
town: Britain
fixtures:
  - {item: forge, at: [1344, 1776, 15]}
  - {item: anvil, at: [1346, 1774, 21]}
