at: [652, 820, 0]
town: Yew
vendors:
  - {vendor: banker, at: [652, 820, 0]}
sketch:
  - {ground: wall, area: [647, 815, 657, 825], outline: true, gaps: [[652, 825], [653, 825]]}
