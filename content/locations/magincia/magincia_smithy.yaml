at: [3705, 2246, 20]
town: Magincia
vendors:
  - {vendor: blacksmith, at: [3705, 2246, 20]}
