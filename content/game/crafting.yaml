crafts:
  blacksmithy:
    skill: blacksmithy
    tool: smithing_tool
    title: 1044002
    stations: [anvil, forge]
    takes: 1280ms
    exceptional_margin: 60%
    messages: &metalwork
      made: made
      exceptional: made_exceptional
      failed: craft_failed
      too_hard: craft_too_hard
      short: too_little_metal
      no_station: no_forge_near
      tool_broke: tool_broke
  tinkering:
    skill: tinkering
    tool: tinkering_tool
    title: 1044007
    takes: 1280ms
    exceptional_margin: 60%
    messages: *metalwork

# Buttons are found by these labels, because their numbers differ between expansions.
recipes:
  dagger:
    {craft: blacksmithy, group: 1011081, label: 1023921, check: [-0.4, 49.6], materials: {iron_ingot: 3}, makes: dagger}
  buckler:
    {craft: blacksmithy, group: 1011080, label: 1027027, check: [-25, 25], materials: {iron_ingot: 10}, makes: buckler}
  metal_shield:
    {craft: blacksmithy, group: 1011080, label: 1027035, check: [-10.2, 39.8], materials: {iron_ingot: 14},
     makes: metal_shield}
  metal_kite_shield:
    {craft: blacksmithy, group: 1011080, label: 1027028, check: [4.6, 54.6], materials: {iron_ingot: 16},
     makes: metal_kite_shield}
  heater_shield:
    {craft: blacksmithy, group: 1011080, label: 1027030, check: [24.3, 74.3], materials: {iron_ingot: 18},
     makes: heater_shield}
  mace:
    {craft: blacksmithy, group: 1011084, label: 1023932, check: [14.5, 64.5], materials: {iron_ingot: 6}, makes: mace}
  longsword:
    {craft: blacksmithy, group: 1011081, label: 1023937, check: [28, 78], materials: {iron_ingot: 12}, makes: longsword}
  katana:
    {craft: blacksmithy, group: 1011081, label: 1025119, check: [44.1, 94.1], materials: {iron_ingot: 8}, makes: katana}

  tinker_tools:
    {craft: tinkering, group: 1044046, label: 1044164, check: [10, 60], materials: {iron_ingot: 2}, makes: tinker_tools}
  tongs:
    {craft: tinkering, group: 1044046, label: 1024028, check: [35, 85], materials: {iron_ingot: 1}, makes: tongs}
  shovel:
    {craft: tinkering, group: 1044046, label: 1023898, check: [40, 90], materials: {iron_ingot: 4}, makes: shovel}
  pickaxe:
    {craft: tinkering, group: 1044046, label: 1023718, check: [40, 90], materials: {iron_ingot: 4}, makes: pickaxe}
