at: [586, 2169, 0]
town: Skara Brae
vendors:
  - {vendor: weaponsmith, at: [586, 2169, 0]}
