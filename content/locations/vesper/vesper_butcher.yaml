at: [2987, 777, 0]
town: Vesper
vendors:
  - {vendor: butcher, at: [2987, 777, 0]}
