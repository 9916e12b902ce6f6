at: [2072, 2856, -3]
town: Trinsic
vendors:
  - {vendor: fisherman, at: [2072, 2856, -3]}
