at: [2475, 398, 15]
town: Minoc
vendors:
  - {vendor: cook, at: [2475, 398, 15]}
