at: [2899, 790, 0]
town: Vesper
vendors:
  - {vendor: tinker, at: [2899, 790, 0]}
