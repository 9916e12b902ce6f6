at: [627, 2163, 0]
town: Skara Brae
vendors:
  - {vendor: carpenter, at: [627, 2163, 0]}
