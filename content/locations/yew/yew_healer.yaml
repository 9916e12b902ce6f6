at: [540, 966, 0]
town: Yew
vendors:
  - {vendor: healer, at: [540, 966, 0]}
sketch:
  - {ground: wall, area: [535, 961, 545, 971], outline: true, gaps: [[540, 971], [541, 971]]}
