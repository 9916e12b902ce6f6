at: [2627, 2100, 10]
town: Buccaneer's Den
vendors:
  - {vendor: carpenter, at: [2627, 2100, 10]}
