at: [3034, 827, 0]
town: Vesper
vendors:
  - {vendor: fisherman, at: [3034, 827, 0]}
sketch:
  - {ground: wall, area: [3029, 822, 3039, 832], outline: true, gaps: [[3034, 832], [3035, 832]]}
