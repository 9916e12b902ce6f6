at: [1416, 3779, 0]
town: Jhelom
vendors:
  - {vendor: healer, at: [1416, 3779, 0]}
