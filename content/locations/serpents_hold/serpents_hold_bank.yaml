at: [2880, 3472, 15]
town: Serpent's Hold
vendors:
  - {vendor: banker, at: [2880, 3472, 15]}
