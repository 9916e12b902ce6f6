at: [3708, 2649, 20]
town: Ocllo
vendors:
  - {vendor: butcher, at: [3708, 2649, 20]}
