at: [1935, 2766, 10]
town: Trinsic
vendors:
  - {vendor: blacksmith, at: [1935, 2766, 10]}
