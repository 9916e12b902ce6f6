at: [2561, 500, 0]
fixtures:
  - {item: forge, at: [2561, 501, 0]}
  - {item: anvil, at: [2560, 501, 0]}
