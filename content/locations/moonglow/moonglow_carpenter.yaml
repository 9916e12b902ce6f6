at: [4416, 1085, 0]
town: Moonglow
vendors:
  - {vendor: carpenter, at: [4416, 1085, 0]}
