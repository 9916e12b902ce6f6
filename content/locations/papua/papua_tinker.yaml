at: [5726, 3243, 16]
town: Papua
vendors:
  - {vendor: tinker, at: [5726, 3243, 16]}
