at: [4481, 1085, 0]
town: Moonglow
vendors:
  - {vendor: butcher, at: [4481, 1085, 0]}
