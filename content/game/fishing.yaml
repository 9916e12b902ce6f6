items:
  fishing_pole: {graphics: [0xDC0], weight: 8, layer: 1}
  # On the server, four heavy kinds of fish with special names look just like this one, and no vendor buys those.
  # Cutting fish into steaks avoids the problem, because all steaks are the same.
  plain_fish: {graphics: [0x9CC, 0x9CD, 0x9CE, 0x9CF], stacks: true, groups: [fish]}
  named_fish: {graphics: [0x4303, 0x4306, 0x4307, 0x44C4, 0x44C6], weight: 10, stacks: true, groups: [fish]}
  magic_fish: {graphics: [0xDD6], stacks: true, groups: [flotsam]}
  old_footwear: {graphics: [0x170B, 0x170D, 0x170F, 0x1711], weight: 2.5, groups: [flotsam]}
  raw_fish_steak: {graphics: [0x97A], weight: 0.1, stacks: true}
  fish_steak: {graphics: [0x97B], weight: 0.1, stacks: true}
  skillet: {graphics: [0x97F], uses: [25, 75]}

messages:
  where_to_fish: {numbers: [500974]}
  caught_something: {numbers: [1008124, 1043297], texts: [you pull out]}
  caught_nothing: {numbers: [503171], texts: [fail to catch anything]}
  not_biting: {numbers: [503172], texts: [seem to be biting]}
  too_far_from_water: {numbers: [500976]}
  not_water: {texts: [need water to fish]}  # ServUO sends no message for this
  catch_lost: {numbers: [503176]}
  no_heat_near: {numbers: [1044487, 1044491, 1044493]}
  blade_does_nothing: {numbers: [500494]}

resources:
  fishing_water:  # shallow water by a shore. Open water does not raise the skill until it is 75
    skill: fishing
    tool: fishing_pole
    found_at: shore
    land: [[0xA8, 0xAB], [0x136, 0x137]]
    statics: [[0x1797, 0x179C], [0x346E, 0x3485], [0x3490, 0x34AB], [0x34B5, 0x35D5]]
    cell: [8, 8]
    stock: [5, 15]
    refill: [10m, 20m]
    reach: 4
    takes: 8100ms
    sure_from: 75
    veins:
      - {share: 100%, check: [0, 120], says: 1008124, gives: {plain_fish: 100%}}
    instead:
      - {chance: [5%, 1%], gives: magic_fish}
      - {chance: [22.9%, 4.6%], gives: old_footwear}
      - {chance: [50%, 25%]}
      - {chance: [0%, 82.3%], gives: named_fish}
    messages:
      prompt: where_to_fish
      nothing: caught_nothing
      empty: not_biting
      emptied: not_biting
      moved_away: too_far_from_water
      wrong_land: not_water
      wrong_thing: not_water
      no_room: catch_lost
      mounted: not_while_riding
      tool_broke: tool_broke

interactions:
  filleting:
    use: blade
    batch: true
    materials:
      plain_fish: {gives: {raw_fish_steak: 4}}
      named_fish: {gives: {raw_fish_steak: 4}}
    messages: {prompt: use_it_on_what, wrong_target: blade_does_nothing}

crafts:
  cooking:
    skill: cooking
    tool: skillet
    title: 1044003
    stations: [heat]
    takes: 1280ms
    exceptional_margin: 100%
    messages:
      {made: made, exceptional: made_exceptional, failed: craft_failed, too_hard: craft_too_hard,
       short: too_little_material, no_station: no_heat_near, tool_broke: tool_broke}

# The catalogue has the details of these recipes. Naming them here adds them to the list `recipes.CRAFT`, which rules
# pick from.
recipes:
  fish_steak: {}
