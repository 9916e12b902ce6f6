at: [4454, 1084, 0]
town: Moonglow
vendors:
  - {vendor: mage, at: [4454, 1084, 0]}
