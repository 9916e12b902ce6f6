at: [5839, 3256, 2]
town: Papua
vendors:
  - {vendor: fisherman, at: [5839, 3256, 2]}
