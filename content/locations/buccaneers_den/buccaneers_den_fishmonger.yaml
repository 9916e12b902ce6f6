at: [2752, 2155, -2]
town: Buccaneer's Den
vendors:
  - {vendor: fisherman, at: [2752, 2155, -2]}
