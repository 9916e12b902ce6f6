at: [2883, 3502, 10]
town: Serpent's Hold
vendors:
  - {vendor: tailor, at: [2883, 3502, 10]}
