at: [1425, 3981, 0]
town: Jhelom
vendors:
  - {vendor: mage, at: [1425, 3981, 0]}
