at: [5203, 86, 5]
town: Wind
vendors:
  - {vendor: tailor, at: [5203, 86, 5]}
