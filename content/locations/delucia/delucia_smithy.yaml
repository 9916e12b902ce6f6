at: [5225, 4000, 38]
town: Delucia
vendors:
  - {vendor: blacksmith, at: [5225, 4000, 38]}
