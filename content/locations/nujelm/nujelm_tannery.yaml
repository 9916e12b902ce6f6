at: [3545, 1178, 0]
town: Nujel'm
vendors:
  - {vendor: fur_trader, at: [3545, 1178, 0]}
