at: [3003, 3355, 15]
town: Serpent's Hold
vendors:
  - {vendor: mage, at: [3003, 3355, 15]}
