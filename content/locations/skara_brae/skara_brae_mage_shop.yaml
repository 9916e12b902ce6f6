at: [602, 2180, 0]
town: Skara Brae
vendors:
  - {vendor: mage, at: [602, 2180, 0]}
