at: [3018, 3426, 15]
town: Serpent's Hold
vendors:
  - {vendor: weaponsmith, at: [3018, 3426, 15]}
