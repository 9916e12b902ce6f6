items:
  spellbook: {graphics: [0xEFA], weight: 3, layer: 1, kept_in_death: true}
  black_pearl: {graphics: [0xF7A], weight: 0.1, stacks: true, groups: [reagent]}
  blood_moss: {graphics: [0xF7B], weight: 0.1, stacks: true, groups: [reagent]}
  garlic: {graphics: [0xF84], weight: 0.1, stacks: true, groups: [reagent]}
  ginseng: {graphics: [0xF85], weight: 0.1, stacks: true, groups: [reagent]}
  mandrake_root: {graphics: [0xF86], weight: 0.1, stacks: true, groups: [reagent]}
  nightshade: {graphics: [0xF88], weight: 0.1, stacks: true, groups: [reagent]}
  sulfurous_ash: {graphics: [0xF8C], weight: 0.1, stacks: true, groups: [reagent]}
  spiders_silk: {graphics: [0xF8D], weight: 0.1, stacks: true, groups: [reagent]}

magic:
  skill: magery
  power: evaluating_intelligence
  rest: meditation
  book: spellbook
  reach: 10
  recovery: 1500ms
  damage: [0.3, 0.009, 0.001]
  buff: [0.01, 0.001, 1.2]
  regeneration: [0.16, 0.0071, 0.0025]  # with Focus at a human's 20
  messages:
    {no_book: not_in_the_book, no_mana: too_little_mana, no_reagents: too_few_reagents, not_recovered: not_recovered,
     fizzled: fizzled, disturbed: disturbed}

spells:
  heal:
    {number: 4, mana: 4, takes: 900ms, check: [-20, 20], reagents: {garlic: 1, ginseng: 1, spiders_silk: 1},
     heals: [1, 4, 0.083]}
  magic_arrow: {number: 5, mana: 4, takes: 900ms, check: [-20, 20], reagents: {sulfurous_ash: 1}, harms: [11, 14]}
  strength:
    {number: 16, mana: 6, takes: 1200ms, check: [-5.7, 34.3], reagents: {mandrake_root: 1, nightshade: 1},
     raises: [strength], icon: 1047}
  fireball: {number: 18, mana: 9, takes: 1400ms, check: [8.6, 48.6], reagents: {black_pearl: 1}, harms: [20, 24]}
  greater_heal:
    {number: 29, mana: 11, takes: 1650ms, check: [22.9, 62.9],
     reagents: {garlic: 1, ginseng: 1, mandrake_root: 1, spiders_silk: 1}, heals: [1, 10, 0.4]}
  lightning:
    {number: 30, mana: 11, takes: 1650ms, check: [22.9, 62.9], reagents: {mandrake_root: 1, sulfurous_ash: 1},
     harms: [24, 27]}

messages:
  not_in_the_book: {numbers: [500015]}
  too_little_mana: {numbers: [502625], texts: [insufficient mana]}
  too_few_reagents: {numbers: [502630], texts: [more reagents are needed]}
  not_recovered: {numbers: [502644, 502642], texts: [not yet recovered]}
  fizzled: {numbers: [502632], texts: [spell fizzles]}
  disturbed: {numbers: [500641], texts: [concentration is disturbed]}
