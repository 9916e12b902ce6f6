at: [3729, 1259, 0]
town: Nujel'm
vendors:
  - {vendor: cook, at: [3729, 1259, 0]}
