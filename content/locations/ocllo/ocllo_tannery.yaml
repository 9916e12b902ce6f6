at: [3602, 2615, 0]
town: Ocllo
vendors:
  - {vendor: tanner, at: [3602, 2615, 0]}
  - {vendor: fur_trader, at: [3602, 2615, 0]}
