at: [1386, 3825, 0]
town: Jhelom
vendors:
  - {vendor: butcher, at: [1386, 3825, 0]}
