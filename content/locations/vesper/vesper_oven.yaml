at: [2992, 761, 0]
town: Vesper
fixtures:
  - {item: oven, at: [2992, 760, 0]}
