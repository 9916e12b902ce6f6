at: [2256, 1181, -2]
town: Cove
vendors:
  - {vendor: fisherman, at: [2256, 1181, -2]}
