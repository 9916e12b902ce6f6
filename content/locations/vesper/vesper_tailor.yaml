at: [2961, 621, 0]
town: Vesper
vendors:
  - {vendor: tailor, at: [2961, 621, 0]}
