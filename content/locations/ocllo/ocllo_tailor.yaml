at: [3667, 2586, 0]
town: Ocllo
vendors:
  - {vendor: tailor, at: [3667, 2586, 0]}
