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
  recall_rune: {graphics: [0x1F14], hue: 0}
  marked_rune: {graphics: [0x1F14], hue: 50}
  runebook: {graphics: [0x22C5], weight: 1, kept_in_death: true}
  recall_scroll: {graphics: [0x1F4C], stacks: true}
  mark_scroll: {graphics: [0x1F59], stacks: true}

runes:
  {blank: recall_rune, marked: marked_rune, book: runebook, entries: 16, label: 1062722,
   messages: {unmarked: rune_not_marked, too_heavy: too_heavy_to_recall}}

magic:
  skill: magery
  power: evaluating_intelligence
  rest: meditation
  book: spellbook
  reach: 10
  scrolls_easier_by: 28.6
  recovery: 1500ms
  damage: [0.3, 0.009, 0.001]
  buff: [0.01, 0.001, 1.2]
  regeneration: [0.16, 0.0071, 0.0025]  # assumes the Focus skill of 20 that every human has
  messages:
    {no_book: not_in_the_book, no_mana: too_little_mana, no_reagents: too_few_reagents, not_recovered: not_recovered,
     fizzled: fizzled, disturbed: disturbed}

# The catalogue has every Magery spell. The ones listed here are those that rules pick from, with the details that
# `anima import` cannot read from a server's files.
spells:
  heal: {heals: [1, 4, 0.083]}
  magic_arrow: {}
  strength: {raises: [strength], icon: 1047}
  fireball: {}
  greater_heal: {heals: [1, 10, 0.4]}
  lightning: {}
  recall: {effect: recall}
  mark: {effect: mark}

interactions:
  name_a_rune:
    {on_demand: true, use: marked_rune, typed_into: prompt, effects: {inscribes: inscription},
     messages: {type_it: 501804, done: 1010474}}

messages:
  rune_not_marked: {numbers: [501805]}
  too_heavy_to_recall: {numbers: [502359]}
  not_in_the_book: {numbers: [500015]}
  too_little_mana: {numbers: [502625], texts: [insufficient mana]}
  too_few_reagents: {numbers: [502630], texts: [more reagents are needed]}
  not_recovered: {numbers: [502644, 502642], texts: [not yet recovered]}
  fizzled: {numbers: [502632], texts: [spell fizzles]}
  disturbed: {numbers: [500641], texts: [concentration is disturbed]}
