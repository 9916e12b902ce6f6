at: [1884, 2644, 0]
town: Trinsic
fixtures:
  - {item: forge, at: [1884, 2645, 0]}
  - {item: anvil, at: [1885, 2644, 0]}
