at: [3628, 2541, 0]
town: Ocllo
vendors:
  - {vendor: mage, at: [3628, 2541, 0]}
