at: [3552, 1201, 0]
town: Nujel'm
fixtures:
  - {item: forge, at: [3552, 1200, 0]}
  - {item: anvil, at: [3552, 1202, 0]}
