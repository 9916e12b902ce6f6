at: [2468, 554, 5]
town: Minoc
fixtures:
  - {item: forge, at: [2467, 555, 5]}
  - {item: anvil, at: [2467, 553, 5]}
