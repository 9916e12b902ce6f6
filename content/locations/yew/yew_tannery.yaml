at: [517, 986, 0]
town: Yew
vendors:
  - {vendor: tanner, at: [517, 986, 0]}
  - {vendor: fur_trader, at: [518, 986, 0]}
sketch:
  - {ground: wall, area: [512, 981, 522, 991], outline: true, gaps: [[517, 991], [518, 991]]}
