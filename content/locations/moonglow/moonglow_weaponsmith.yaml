at: [4440, 1162, 0]
town: Moonglow
vendors:
  - {vendor: weaponsmith, at: [4440, 1162, 0]}
