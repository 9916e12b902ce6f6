at: [2997, 3428, 15]
town: Serpent's Hold
vendors:
  - {vendor: healer, at: [2997, 3428, 15]}
