at: [2707, 2178, 0]
town: Buccaneer's Den
vendors:
  - {vendor: tanner, at: [2707, 2178, 0]}
  - {vendor: fur_trader, at: [2707, 2178, 0]}
