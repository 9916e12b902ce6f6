at: [1846, 2716, 10]
town: Trinsic
vendors:
  - {vendor: mage, at: [1846, 2716, 10]}
