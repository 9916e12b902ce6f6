at: [4394, 1083, 0]
town: Moonglow
vendors:
  - {vendor: healer, at: [4394, 1083, 0]}
