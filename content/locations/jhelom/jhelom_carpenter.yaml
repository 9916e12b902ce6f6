at: [1435, 3820, 0]
town: Jhelom
vendors:
  - {vendor: carpenter, at: [1435, 3820, 0]}
