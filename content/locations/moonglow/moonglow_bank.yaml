at: [4471, 1157, 0]
town: Moonglow
vendors:
  - {vendor: banker, at: [4471, 1157, 0]}
