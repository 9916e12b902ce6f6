at: [3632, 2595, 0]
town: Ocllo
vendors:
  - {vendor: weaponsmith, at: [3632, 2595, 0]}
