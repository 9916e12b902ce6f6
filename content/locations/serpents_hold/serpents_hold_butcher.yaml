at: [2906, 3485, 10]
town: Serpent's Hold
vendors:
  - {vendor: butcher, at: [2906, 3485, 10]}
