at: [2245, 1230, 0]
town: Cove
vendors:
  - {vendor: healer, at: [2245, 1230, 0]}
