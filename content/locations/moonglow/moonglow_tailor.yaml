at: [4458, 1060, 0]
town: Moonglow
vendors:
  - {vendor: tailor, at: [4458, 1060, 0]}
