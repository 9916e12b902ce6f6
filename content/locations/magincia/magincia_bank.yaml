at: [3785, 2242, 20]
town: Magincia
vendors:
  - {vendor: banker, at: [3785, 2242, 20]}
