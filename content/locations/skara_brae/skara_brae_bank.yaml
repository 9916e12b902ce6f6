at: [586, 2146, 0]
town: Skara Brae
vendors:
  - {vendor: banker, at: [586, 2146, 0]}
