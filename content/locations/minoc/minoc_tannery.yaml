at: [2522, 524, 0]
town: Minoc
vendors:
  - {vendor: tanner, at: [2522, 524, 0]}
  - {vendor: fur_trader, at: [2522, 524, 0]}
