at: [3555, 1171, 0]
town: Nujel'm
vendors:
  - {vendor: butcher, at: [3555, 1171, 0]}
