at: [2971, 3423, 15]
town: Serpent's Hold
vendors:
  - {vendor: cook, at: [2971, 3423, 15]}
