at: [1989, 2889, 5]
town: Trinsic
vendors:
  - {vendor: butcher, at: [1989, 2889, 5]}
