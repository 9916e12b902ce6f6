at: [3007, 3408, 15]
town: Serpent's Hold
vendors:
  - {vendor: blacksmith, at: [3007, 3408, 15]}
