at: [2881, 684, 0]
town: Vesper
vendors:
  - {vendor: banker, at: [2881, 684, 0]}
sketch:
  - {ground: wall, area: [2876, 679, 2886, 689], outline: true, gaps: [[2881, 689], [2882, 689]]}
