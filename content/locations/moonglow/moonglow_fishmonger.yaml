at: [4406, 1038, -2]
town: Moonglow
vendors:
  - {vendor: fisherman, at: [4406, 1038, -2]}
