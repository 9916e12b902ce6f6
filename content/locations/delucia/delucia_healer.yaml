at: [5191, 3989, 37]
town: Delucia
vendors:
  - {vendor: healer, at: [5191, 3989, 37]}
