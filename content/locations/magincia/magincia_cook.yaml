at: [3693, 2252, 26]
town: Magincia
vendors:
  - {vendor: cook, at: [3693, 2252, 26]}
