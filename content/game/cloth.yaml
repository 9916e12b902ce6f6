items:
  scissors: {graphics: [0xF9F, 0xF9E]}
  sewing_kit: {graphics: [0xF9D], weight: 2, uses: [25, 75]}
  bolt_of_cloth: {graphics: [0xF95, 0xF9C], weight: 5, stacks: true}
  cloth: {graphics: [0x1766, 0x1768], weight: 0.1, stacks: true}
  hides: {graphics: [0x1079, 0x1078], hue: 0, weight: 5, stacks: true}
  leather: {graphics: [0x1081, 0x1082], hue: 0, stacks: true}
  fancy_dress: {graphics: [0x1F00, 0x1EFF], weight: 3, layer: 22, groups: [needlework]}
  leather_gloves: {graphics: [0x13C6], layer: 7, groups: [needlework, armour, spoils], quality_pays: true}
  leather_sleeves: {graphics: [0x13CD, 0x13C5], weight: 2, layer: 19, groups: [needlework, armour, spoils], quality_pays: true}
  studded_gloves: {graphics: [0x13D5, 0x13DD], layer: 7, groups: [needlework, armour, spoils], quality_pays: true}
  leather_tunic: {graphics: [0x13CC, 0x13D3], weight: 6, layer: 13, groups: [armour, spoils], quality_pays: true}

armour: {leather_gloves: 2%, leather_sleeves: 2%, studded_gloves: 2%, leather_tunic: 2%}

messages:
  what_to_cut: {numbers: [502434]}
  cannot_cut_that: {numbers: [502440]}

interactions:
  snipping:
    use: scissors
    batch: true
    materials:
      bolt_of_cloth: {gives: {cloth: 50}}
      cloth: {gives: {bandage: 1}}
      hides: {gives: {leather: 1}}
    messages: {prompt: what_to_cut, wrong_target: cannot_cut_that}

crafts:
  tailoring:
    skill: tailoring
    tool: sewing_kit
    title: 1044005
    takes: 1280ms
    least_chance: 50%
    exceptional_margin: 60%
    messages:
      {made: made, exceptional: made_exceptional, failed: craft_failed, too_hard: craft_too_hard,
       short: too_little_material, no_station: no_forge_near, tool_broke: tool_broke}

# The catalogue has the details of these recipes. Naming them here adds them to the list `recipes.CRAFT`, which rules
# pick from.
recipes:
  fancy_dress: {}
  leather_gloves: {}
  leather_sleeves: {}
  studded_gloves: {}
