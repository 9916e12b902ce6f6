at: [5698, 3282, 15]
town: Papua
vendors:
  - {vendor: butcher, at: [5698, 3282, 15]}
