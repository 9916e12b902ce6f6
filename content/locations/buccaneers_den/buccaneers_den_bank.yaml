at: [2731, 2192, 0]
town: Buccaneer's Den
vendors:
  - {vendor: banker, at: [2731, 2192, 0]}
