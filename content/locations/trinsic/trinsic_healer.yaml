at: [1911, 2805, 0]
town: Trinsic
vendors:
  - {vendor: healer, at: [1911, 2805, 0]}
