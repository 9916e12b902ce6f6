at: [2940, 3500, 10]
town: Serpent's Hold
vendors:
  - {vendor: tinker, at: [2940, 3500, 10]}
