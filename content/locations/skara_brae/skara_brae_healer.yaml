at: [621, 2218, 0]
town: Skara Brae
vendors:
  - {vendor: healer, at: [621, 2218, 0]}
