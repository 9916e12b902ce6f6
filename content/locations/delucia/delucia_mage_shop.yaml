at: [5296, 3978, 37]
town: Delucia
vendors:
  - {vendor: mage, at: [5296, 3978, 37]}
