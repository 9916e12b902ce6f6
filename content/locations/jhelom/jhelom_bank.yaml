at: [1317, 3773, 0]
town: Jhelom
vendors:
  - {vendor: banker, at: [1317, 3773, 0]}
