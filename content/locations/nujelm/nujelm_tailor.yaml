at: [3774, 1265, 0]
town: Nujel'm
vendors:
  - {vendor: tailor, at: [3774, 1265, 0]}
