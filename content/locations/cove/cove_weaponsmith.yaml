at: [2216, 1167, 0]
town: Cove
vendors:
  - {vendor: weaponsmith, at: [2216, 1167, 0]}
