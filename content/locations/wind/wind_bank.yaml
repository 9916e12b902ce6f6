at: [5347, 76, 25]
town: Wind
vendors:
  - {vendor: banker, at: [5347, 76, 25]}
