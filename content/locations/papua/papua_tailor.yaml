at: [5752, 3272, 15]
town: Papua
vendors:
  - {vendor: tailor, at: [5752, 3272, 15]}
