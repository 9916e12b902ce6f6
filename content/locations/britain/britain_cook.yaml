at: [1427, 1715, 20]
town: Britain
vendors:
  - {vendor: cook, at: [1427, 1715, 20]}
