at: [3554, 1202, 0]
town: Nujel'm
vendors:
  - {vendor: blacksmith, at: [3554, 1202, 0]}
