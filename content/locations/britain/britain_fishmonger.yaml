at: [1438, 1761, -2]
town: Britain
vendors:
  - {vendor: fisherman, at: [1438, 1761, -2]}
