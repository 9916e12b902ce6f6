at: [1981, 2838, 15]
town: Trinsic
vendors:
  - {vendor: tailor, at: [1981, 2838, 15]}
