at: [1895, 2653, 10]
town: Trinsic
vendors:
  - {vendor: weaponsmith, at: [1895, 2653, 10]}
