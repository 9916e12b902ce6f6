items:
  gold_coin: {graphics: [0xEED], weight: 0.00666666, stacks: true, groups: [gold, spoils]}  # 150 weigh one stone
  bandage: {graphics: [0xE21], weight: 0.1, stacks: true}
  backpack: {graphics: [0xE75], weight: 3}
  bag: {graphics: [0xE76], weight: 2, holds_things: true}
  bank_box: {graphics: [0xE7C], weight: 0}

  shovel: {graphics: [0xF39], weight: 5, uses: [50, 50], groups: [digging_tool]}
  pickaxe: {graphics: [0xE86, 0xE85], weight: 11, uses: [50, 50], layer: 1, groups: [digging_tool], quality_pays: true}
  tongs: {graphics: [0xFBB, 0xFBC], weight: 2, uses: [25, 75], groups: [smithing_tool]}
  # The server has two different items for these. Players make and sell the first, and vendors sell the second.
  tinker_tools: {graphics: [0x1EB8], uses: [25, 75], groups: [tinkering_tool]}
  tinker_kit: {graphics: [0x1EBC], uses: [25, 75], groups: [tinkering_tool]}

  dagger: {graphics: [0xF52, 0xF51], layer: 1, groups: [weapon, blade, knife], quality_pays: true}
  mace: {graphics: [0xF5C, 0xF5D], weight: 14, layer: 1, groups: [weapon, ironware], quality_pays: true}
  longsword: {graphics: [0xF61, 0xF60], weight: 7, layer: 1, groups: [weapon, blade, sword, spoils, ironware], quality_pays: true}
  katana: {graphics: [0x13FF, 0x13FE], weight: 6, layer: 1, groups: [weapon, blade, sword, spoils, ironware], quality_pays: true}
  buckler: {graphics: [0x1B73], weight: 5, layer: 2, groups: [shield, ironware], quality_pays: true}
  metal_shield: {graphics: [0x1B7B], weight: 6, layer: 2, groups: [shield, ironware], quality_pays: true}
  metal_kite_shield: {graphics: [0x1B74, 0x1B75], weight: 7, layer: 2, groups: [shield, ironware], quality_pays: true}
  heater_shield: {graphics: [0x1B76, 0x1B77], weight: 8, layer: 2, groups: [shield, ironware], quality_pays: true}

  wooden_door: {graphics: [0x6A5, 0x6A6], door: true, server_name: DarkWoodDoor}
  oven: {graphics: [0x92B, 0x92C, 0x930, 0x931], groups: [heat], blocks: true}
  anvil: {graphics: [0xFAF, 0xFB0], blocks: true}
  forge:
    graphics: [0xFB1, 0x197A, 0x197E, 0x1982, 0x1986, 0x198A, 0x198E, 0x1992, 0x1996, 0x199A, 0x199E, 0x19A2, 0x19A6]
    groups: [heat]
    blocks: true
