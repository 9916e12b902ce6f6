at: [2890, 652, 0]
town: Vesper
vendors:
  - {vendor: mage, at: [2890, 652, 0]}
