at: [2844, 797, 0]
town: Vesper
fixtures:
  - {item: forge, at: [2845, 797, 0]}
  - {item: anvil, at: [2845, 796, 0]}
