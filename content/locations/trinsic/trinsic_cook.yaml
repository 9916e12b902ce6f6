at: [1926, 2795, 0]
town: Trinsic
vendors:
  - {vendor: cook, at: [1926, 2795, 0]}
