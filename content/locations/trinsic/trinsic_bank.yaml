at: [1897, 2684, 10]
town: Trinsic
vendors:
  - {vendor: banker, at: [1897, 2684, 10]}
