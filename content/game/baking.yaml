items:
  wheat_plant: {graphics: [0xC55, 0xC56, 0xC57, 0xC58], server_name: FarmableWheat}
  wheat_sheaf: {graphics: [0x1EBD], stacks: true}
  sack_of_flour: {graphics: [0x1039, 0x1045], weight: 5, stacks: true}
  open_sack_of_flour: {graphics: [0x103A], weight: 4}
  pitcher_of_water: {graphics: [0x1F9D, 0x1F9E, 0xFF8, 0xFF9], weight: 2, uses: [5, 5], leaves: empty_pitcher}
  empty_pitcher: {graphics: [0xFF6, 0xFF7], weight: 2}
  dough: {graphics: [0x103D], stacks: true}
  bread_loaf: {graphics: [0x103B], stacks: true}
  flour_mill: {graphics: [0x192C, 0x192D, 0x192E, 0x1920, 0x1921, 0x1922], blocks: true}

interactions:
  pick_wheat: {use: wheat_plant, picks: true, gives: {wheat_sheaf: 1}, again_after: 20s}
  open_flour: {use: sack_of_flour, consumes: {sack_of_flour: 1}, gives: {open_sack_of_flour: 1}}

recipes:
  dough: {near: []}
  sack_of_flour: {}
  bread_loaf: {}
