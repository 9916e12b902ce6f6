at: [2680, 2238, 2]
town: Buccaneer's Den
vendors:
  - {vendor: cook, at: [2680, 2238, 2]}
