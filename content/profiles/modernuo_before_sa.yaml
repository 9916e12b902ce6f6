servers: [modernuo]
before: sa
game:
  server:
    start_cities:
      - {name: New Haven, at: [3503, 2574, 14]}
      - {name: Britain, at: [1602, 1591, 20]}
      - {name: Yew, at: [633, 858, 0]}
      - {name: Minoc, at: [2476, 413, 15]}
      - {name: Moonglow, at: [4408, 1168, 0]}
      - {name: Trinsic, at: [1845, 2745, 0]}
      - {name: Jhelom, at: [1374, 3826, 0]}
      - {name: Skara Brae, at: [618, 2234, 0]}
      - {name: Vesper, at: [2771, 976, 0]}
