at: [611, 2156, 0]
town: Skara Brae
vendors:
  - {vendor: butcher, at: [611, 2156, 0]}
