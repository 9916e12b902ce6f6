at: [2940, 3410, 1]
town: Serpent's Hold
vendors:
  - {vendor: fisherman, at: [2940, 3410, 1]}
