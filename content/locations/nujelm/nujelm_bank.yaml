at: [3764, 1317, 0]
town: Nujel'm
vendors:
  - {vendor: banker, at: [3764, 1317, 0]}
