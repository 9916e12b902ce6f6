at: [5263, 129, 20]
town: Wind
vendors:
  - {vendor: healer, at: [5263, 129, 20]}
