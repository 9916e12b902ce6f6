at: [3005, 3403, 15]
town: Serpent's Hold
fixtures:
  - {item: forge, at: [3007, 3404, 15]}
  - {item: anvil, at: [3003, 3401, 15]}
