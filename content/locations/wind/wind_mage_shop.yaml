at: [5302, 89, 15]
town: Wind
vendors:
  - {vendor: mage, at: [5302, 89, 15]}
