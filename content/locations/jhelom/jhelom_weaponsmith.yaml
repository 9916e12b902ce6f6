at: [1354, 3754, 0]
town: Jhelom
vendors:
  - {vendor: weaponsmith, at: [1354, 3754, 0]}
