at: [1990, 2867, 20]
town: Trinsic
vendors:
  - {vendor: tanner, at: [1990, 2867, 20]}
  - {vendor: fur_trader, at: [1990, 2867, 20]}
