at: [3644, 2603, 0]
town: Ocllo
fixtures:
  - {item: forge, at: [3645, 2603, 0]}
  - {item: anvil, at: [3643, 2603, 0]}
