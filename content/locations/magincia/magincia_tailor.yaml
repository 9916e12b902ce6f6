at: [3705, 2250, 20]
town: Magincia
vendors:
  - {vendor: tailor, at: [3705, 2250, 20]}
