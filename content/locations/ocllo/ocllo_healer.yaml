at: [3629, 2608, 0]
town: Ocllo
vendors:
  - {vendor: healer, at: [3629, 2608, 0]}
