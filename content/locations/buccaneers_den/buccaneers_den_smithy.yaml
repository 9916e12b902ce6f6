at: [2634, 2083, 10]
town: Buccaneer's Den
vendors:
  - {vendor: blacksmith, at: [2634, 2083, 10]}
