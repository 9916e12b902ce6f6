at: [1404, 3802, 0]
town: Jhelom
vendors:
  - {vendor: tinker, at: [1404, 3802, 0]}
