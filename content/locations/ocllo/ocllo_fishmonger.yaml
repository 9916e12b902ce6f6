at: [3646, 2668, -2]
town: Ocllo
vendors:
  - {vendor: fisherman, at: [3646, 2668, -2]}
