at: [3034, 827, 0]
town: Vesper
vendors:
  - {vendor: fisherman, at: [3034, 827, 0]}
