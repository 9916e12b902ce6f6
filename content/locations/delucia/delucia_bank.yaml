at: [5275, 3977, 37]
town: Delucia
vendors:
  - {vendor: banker, at: [5275, 3977, 37]}
