at: [2424, 555, 0]
town: Minoc
vendors:
  - {vendor: bard, at: [2424, 555, 0]}
