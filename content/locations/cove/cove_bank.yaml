at: [2227, 1199, 0]
town: Cove
vendors:
  - {vendor: banker, at: [2227, 1199, 0]}
