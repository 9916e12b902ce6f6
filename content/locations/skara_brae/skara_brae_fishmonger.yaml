at: [656, 2235, -3]
town: Skara Brae
vendors:
  - {vendor: fisherman, at: [656, 2235, -3]}
