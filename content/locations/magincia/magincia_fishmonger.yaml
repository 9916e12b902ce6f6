at: [3677, 2298, -2]
town: Magincia
vendors:
  - {vendor: fisherman, at: [3677, 2298, -2]}
