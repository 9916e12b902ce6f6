at: [2633, 2089, 10]
town: Buccaneer's Den
fixtures:
  - {item: forge, at: [2634, 2089, 10]}
  - {item: anvil, at: [2634, 2091, 10]}
