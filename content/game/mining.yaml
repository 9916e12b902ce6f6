resources:
  rock:
    skill: mining
    found_at: mine
    tool: digging_tool
    land: [[220, 231], [236, 247], [252, 263], [268, 279], [286, 294], [296, 297], [321, 324], [467, 474],
           [476, 487], [492, 495], [543, 579], [581, 601], [610, 613], [1010, 1010], [1741, 1757], [1771, 1790],
           [1801, 1809], [1811, 1824], [1831, 1854], [1861, 1884], [1981, 2004], [2028, 2033], [2100, 2105]]
    statics: [[0x53B, 0x54F]]
    cell: [8, 8]
    stock: [10, 34]
    refill: [10m, 20m]
    reach: 2
    takes: 920ms
    bonus_chance: 10%
    wears_tool: true
    plain_chance: 50%
    messages:
      prompt: where_to_dig
      nothing: dug_nothing
      empty: no_metal_here
      emptied: metal_taken
      moved_away: moved_too_far
      wrong_land: cannot_mine_there
      wrong_thing: cannot_mine_that
      no_room: ore_lost
      mounted: not_while_riding
      tool_broke: tool_broke
    veins:
      - share: 49.6%
        check: [0, 100]
        says: 1007072
        gives: {large_iron_ore: 75%, medium_iron_ore: 6%, flat_iron_ore: 7%, small_iron_ore: 12%}
      - share: 11.2%
        needs_skill: 65
        check: [25, 105]
        says: 1007073
        gives: {large_dull_copper_ore: 75%, medium_dull_copper_ore: 6%, flat_dull_copper_ore: 7%, small_dull_copper_ore: 12%}
      - share: 9.8%
        needs_skill: 70
        check: [30, 110]
        says: 1007074
        gives: {large_shadow_iron_ore: 75%, medium_shadow_iron_ore: 6%, flat_shadow_iron_ore: 7%, small_shadow_iron_ore: 12%}
      - share: 8.4%
        needs_skill: 75
        check: [35, 115]
        says: 1007075
        gives: {large_copper_ore: 75%, medium_copper_ore: 6%, flat_copper_ore: 7%, small_copper_ore: 12%}
      - share: 7%
        needs_skill: 80
        check: [40, 120]
        says: 1007076
        gives: {large_bronze_ore: 75%, medium_bronze_ore: 6%, flat_bronze_ore: 7%, small_bronze_ore: 12%}
      - share: 5.6%
        needs_skill: 85
        check: [45, 125]
        says: 1007077
        gives: {large_golden_ore: 75%, medium_golden_ore: 6%, flat_golden_ore: 7%, small_golden_ore: 12%}
      - share: 4.2%
        needs_skill: 90
        check: [50, 130]
        says: 1007078
        gives: {large_agapite_ore: 75%, medium_agapite_ore: 6%, flat_agapite_ore: 7%, small_agapite_ore: 12%}
      - share: 2.8%
        needs_skill: 95
        check: [55, 135]
        says: 1007079
        gives: {large_verite_ore: 75%, medium_verite_ore: 6%, flat_verite_ore: 7%, small_verite_ore: 12%}
      - share: 1.4%
        needs_skill: 99
        check: [59, 139]
        says: 1007080
        gives: {large_valorite_ore: 75%, medium_valorite_ore: 6%, flat_valorite_ore: 7%, small_valorite_ore: 12%}

interactions:
  smelting:
    on: forge
    within: 2
    skill: mining
    batch: true
    messages: {prompt: which_forge, done: smelted, missed: ore_burnt, short: too_little_ore, too_hard: strange_ore}
    materials:
      large_iron_ore: {gives: {iron_ingot: 2}, needs_skill: 0, check: [25, 75], halves_to: medium_iron_ore}
      medium_iron_ore: {gives: {iron_ingot: 1}, needs_skill: 0, check: [25, 75], halves_to: small_iron_ore}
      flat_iron_ore: {gives: {iron_ingot: 1}, needs_skill: 0, check: [25, 75], halves_to: small_iron_ore}
      small_iron_ore: {amount: 2, gives: {iron_ingot: 1}, needs_skill: 0, check: [25, 75], halves_to: small_iron_ore}
      large_dull_copper_ore: {gives: {dull_copper_ingot: 2}, needs_skill: 65, check: [40, 90], halves_to: medium_dull_copper_ore}
      medium_dull_copper_ore: {gives: {dull_copper_ingot: 1}, needs_skill: 65, check: [40, 90], halves_to: small_dull_copper_ore}
      flat_dull_copper_ore: {gives: {dull_copper_ingot: 1}, needs_skill: 65, check: [40, 90], halves_to: small_dull_copper_ore}
      small_dull_copper_ore: {amount: 2, gives: {dull_copper_ingot: 1}, needs_skill: 65, check: [40, 90], halves_to: small_dull_copper_ore}
      large_shadow_iron_ore: {gives: {shadow_iron_ingot: 2}, needs_skill: 70, check: [45, 95], halves_to: medium_shadow_iron_ore}
      medium_shadow_iron_ore: {gives: {shadow_iron_ingot: 1}, needs_skill: 70, check: [45, 95], halves_to: small_shadow_iron_ore}
      flat_shadow_iron_ore: {gives: {shadow_iron_ingot: 1}, needs_skill: 70, check: [45, 95], halves_to: small_shadow_iron_ore}
      small_shadow_iron_ore: {amount: 2, gives: {shadow_iron_ingot: 1}, needs_skill: 70, check: [45, 95], halves_to: small_shadow_iron_ore}
      large_copper_ore: {gives: {copper_ingot: 2}, needs_skill: 75, check: [50, 100], halves_to: medium_copper_ore}
      medium_copper_ore: {gives: {copper_ingot: 1}, needs_skill: 75, check: [50, 100], halves_to: small_copper_ore}
      flat_copper_ore: {gives: {copper_ingot: 1}, needs_skill: 75, check: [50, 100], halves_to: small_copper_ore}
      small_copper_ore: {amount: 2, gives: {copper_ingot: 1}, needs_skill: 75, check: [50, 100], halves_to: small_copper_ore}
      large_bronze_ore: {gives: {bronze_ingot: 2}, needs_skill: 80, check: [55, 105], halves_to: medium_bronze_ore}
      medium_bronze_ore: {gives: {bronze_ingot: 1}, needs_skill: 80, check: [55, 105], halves_to: small_bronze_ore}
      flat_bronze_ore: {gives: {bronze_ingot: 1}, needs_skill: 80, check: [55, 105], halves_to: small_bronze_ore}
      small_bronze_ore: {amount: 2, gives: {bronze_ingot: 1}, needs_skill: 80, check: [55, 105], halves_to: small_bronze_ore}
      large_golden_ore: {gives: {golden_ingot: 2}, needs_skill: 85, check: [60, 110], halves_to: medium_golden_ore}
      medium_golden_ore: {gives: {golden_ingot: 1}, needs_skill: 85, check: [60, 110], halves_to: small_golden_ore}
      flat_golden_ore: {gives: {golden_ingot: 1}, needs_skill: 85, check: [60, 110], halves_to: small_golden_ore}
      small_golden_ore: {amount: 2, gives: {golden_ingot: 1}, needs_skill: 85, check: [60, 110], halves_to: small_golden_ore}
      large_agapite_ore: {gives: {agapite_ingot: 2}, needs_skill: 90, check: [65, 115], halves_to: medium_agapite_ore}
      medium_agapite_ore: {gives: {agapite_ingot: 1}, needs_skill: 90, check: [65, 115], halves_to: small_agapite_ore}
      flat_agapite_ore: {gives: {agapite_ingot: 1}, needs_skill: 90, check: [65, 115], halves_to: small_agapite_ore}
      small_agapite_ore: {amount: 2, gives: {agapite_ingot: 1}, needs_skill: 90, check: [65, 115], halves_to: small_agapite_ore}
      large_verite_ore: {gives: {verite_ingot: 2}, needs_skill: 95, check: [70, 120], halves_to: medium_verite_ore}
      medium_verite_ore: {gives: {verite_ingot: 1}, needs_skill: 95, check: [70, 120], halves_to: small_verite_ore}
      flat_verite_ore: {gives: {verite_ingot: 1}, needs_skill: 95, check: [70, 120], halves_to: small_verite_ore}
      small_verite_ore: {amount: 2, gives: {verite_ingot: 1}, needs_skill: 95, check: [70, 120], halves_to: small_verite_ore}
      large_valorite_ore: {gives: {valorite_ingot: 2}, needs_skill: 99, check: [74, 124], halves_to: medium_valorite_ore}
      medium_valorite_ore: {gives: {valorite_ingot: 1}, needs_skill: 99, check: [74, 124], halves_to: small_valorite_ore}
      flat_valorite_ore: {gives: {valorite_ingot: 1}, needs_skill: 99, check: [74, 124], halves_to: small_valorite_ore}
      small_valorite_ore: {amount: 2, gives: {valorite_ingot: 1}, needs_skill: 99, check: [74, 124], halves_to: small_valorite_ore}
