at: [650, 2178, 0]
town: Skara Brae
vendors:
  - {vendor: tailor, at: [650, 2178, 0]}
