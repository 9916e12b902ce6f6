at: [630, 2194, 0]
town: Skara Brae
vendors:
  - {vendor: blacksmith, at: [630, 2194, 0]}
