at: [1372, 3908, -2]
town: Jhelom
vendors:
  - {vendor: fisherman, at: [1372, 3908, -2]}
