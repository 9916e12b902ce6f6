at: [1452, 3770, 0]
town: Jhelom
vendors:
  - {vendor: cook, at: [1452, 3770, 0]}
