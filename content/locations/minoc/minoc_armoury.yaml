at: [2533, 572, 0]
town: Minoc
vendors:
  - {vendor: weaponsmith, at: [2533, 572, 0]}
fixtures:
  - {item: forge, at: [2535, 571, 0]}
  - {item: anvil, at: [2534, 571, 0]}
