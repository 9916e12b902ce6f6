at: [1395, 3705, 0]
town: Jhelom
vendors:
  - {vendor: blacksmith, at: [1395, 3705, 0]}
