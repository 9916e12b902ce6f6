at: [2709, 2130, 0]
town: Buccaneer's Den
vendors:
  - {vendor: healer, at: [2709, 2130, 0]}
