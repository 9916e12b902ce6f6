at: [1356, 3780, 0]
town: Jhelom
vendors:
  - {vendor: tailor, at: [1356, 3780, 0]}
