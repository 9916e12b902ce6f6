at: [1430, 1597, 20]
town: Britain
vendors:
  - {vendor: carpenter, at: [1430, 1597, 20]}
