# The weight of a board comes from the game client's files. It has not been checked on a server.
items:
  hatchet: {graphics: [0xF43, 0xF44], weight: 4, layer: 2, groups: [axe, blade, weapon], quality_pays: true}
  saw: {graphics: [0x1034, 0x1035], weight: 2, uses: [25, 75]}
  log: {graphics: [0x1BDD, 0x1BE0], hue: 0, weight: 2, stacks: true, groups: [timber]}
  board: {graphics: [0x1BD7, 0x1BDA], hue: 0, stacks: true}
  oak_log: {graphics: [0x1BDD, 0x1BE0], hue: 0x7DA, weight: 2, stacks: true, groups: [timber, rare_log]}
  ash_log: {graphics: [0x1BDD, 0x1BE0], hue: 0x4A7, weight: 2, stacks: true, groups: [timber, rare_log]}
  yew_log: {graphics: [0x1BDD, 0x1BE0], hue: 0x4A8, weight: 2, stacks: true, groups: [timber, rare_log]}
  heartwood_log: {graphics: [0x1BDD, 0x1BE0], hue: 0x4A9, weight: 2, stacks: true, groups: [timber, rare_log]}
  bloodwood_log: {graphics: [0x1BDD, 0x1BE0], hue: 0x4AA, weight: 2, stacks: true, groups: [timber, rare_log]}
  frostwood_log: {graphics: [0x1BDD, 0x1BE0], hue: 0x47F, weight: 2, stacks: true, groups: [timber, rare_log]}
  cushioned_chair: {graphics: [0xB4F, 0xB4E, 0xB50, 0xB51], weight: 20, groups: [woodwork]}
  wooden_shield: {graphics: [0x1B7A], weight: 5, layer: 2, groups: [woodwork, shield], quality_pays: true}
  quarter_staff: {graphics: [0xE89, 0xE8A], weight: 4, layer: 2, groups: [woodwork], quality_pays: true}

messages:
  use_it_on_what: {numbers: [1010018]}
  chopped_logs:
    {numbers: [1072540, 1072541, 1072542, 1072543, 1072544, 1072545, 1072546, 500498], texts: [you chop some]}
  chopped_nothing: {numbers: [500495], texts: [fail to produce any useable wood]}
  no_wood_here: {numbers: [500493], texts: [not enough wood here]}
  cannot_chop_that: {numbers: [500489]}
  logs_lost: {numbers: [500497]}
  axe_not_held: {numbers: [500487], texts: [must be equipped]}

resources:
  tree:
    skill: lumberjacking
    found_at: wood
    tool: axe
    held: axe_not_held
    statics: [[0xCCA, 0xCE8], [0xCF8, 0xD03], [0xD41, 0xD53], [0xD57, 0xD69], [0xD6E, 0xD7F], [0xD84, 0xD90],
              [0xD95, 0xD97], [0xD99, 0xD9B], [0xD9D, 0xD9F], [0xDA1, 0xDA3], [0xDA5, 0xDA7], [0xDA9, 0xDAB],
              [0x12B5, 0x12C7]]
    cell: [4, 3]
    stock: [20, 45]
    refill: [20m, 30m]
    reach: 2
    takes: 920ms
    amount: 10
    bonus_chance: 10%
    plain_chance: 50%
    messages:
      prompt: use_it_on_what
      nothing: chopped_nothing
      empty: no_wood_here
      emptied: no_wood_here
      moved_away: too_far_away
      wrong_land: cannot_chop_that
      wrong_thing: cannot_chop_that
      no_room: logs_lost
      tool_broke: tool_broke
    veins:
      - {share: 49%, check: [0, 100], says: 1072540, gives: {log: 100%}}
      - {share: 30%, needs_skill: 65, check: [25, 105], says: 1072541, gives: {oak_log: 100%}}
      - {share: 10%, needs_skill: 80, check: [40, 120], says: 1072542, gives: {ash_log: 100%}}
      - {share: 5%, needs_skill: 95, check: [55, 135], says: 1072543, gives: {yew_log: 100%}}
      - {share: 3%, needs_skill: 100, check: [60, 140], says: 1072544, gives: {heartwood_log: 100%}}
      - {share: 2%, needs_skill: 100, check: [60, 140], says: 1072545, gives: {bloodwood_log: 100%}}
      - {share: 1%, needs_skill: 100, check: [60, 140], says: 1072546, gives: {frostwood_log: 100%}}

interactions:
  splitting:
    use: axe
    batch: true
    materials:
      log: {gives: {board: 1}}
    messages: {prompt: use_it_on_what, wrong_target: cannot_chop_that}

crafts:
  carpentry:
    skill: carpentry
    tool: saw
    title: 1044004
    takes: 1280ms
    least_chance: 50%
    exceptional_margin: 60%
    messages:
      {made: made, exceptional: made_exceptional, failed: craft_failed, too_hard: craft_too_hard,
       short: too_little_material, no_station: no_forge_near, tool_broke: tool_broke}

# The catalogue has the details of these recipes. Naming them here adds them to the list `recipes.CRAFT`, which rules
# pick from. Crates and boxes are left out: each is made with a key inside, and vendors do not buy a container that
# has something in it.
recipes:
  cushioned_chair: {}
  wooden_shield: {}
  quarter_staff: {}
