at: [5669, 3131, 14]
town: Papua
vendors:
  - {vendor: banker, at: [5669, 3131, 14]}
