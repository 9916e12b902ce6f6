# Ore comes in four sizes, which do not stack together. Its colour (`hue`) shows which metal it is. The weights come
# from the game client's tile data, which is where the server gets them too.
items:
  large_iron_ore: {graphics: [0x19B9], hue: 0, weight: 12, stacks: true, groups: [ore, iron_ore]}
  medium_iron_ore: {graphics: [0x19B8], hue: 0, weight: 7, stacks: true, groups: [ore, iron_ore]}
  flat_iron_ore: {graphics: [0x19BA], hue: 0, weight: 7, stacks: true, groups: [ore, iron_ore]}
  small_iron_ore: {graphics: [0x19B7], hue: 0, weight: 2, stacks: true, groups: [ore, iron_ore, small_ore]}
  iron_ingot: {graphics: [0x1BF2], hue: 0, weight: 0.1, stacks: true, groups: [ingot]}

  large_dull_copper_ore: {graphics: [0x19B9], hue: 0x973, weight: 12, stacks: true, groups: [ore, dull_copper_ore]}
  medium_dull_copper_ore: {graphics: [0x19B8], hue: 0x973, weight: 7, stacks: true, groups: [ore, dull_copper_ore]}
  flat_dull_copper_ore: {graphics: [0x19BA], hue: 0x973, weight: 7, stacks: true, groups: [ore, dull_copper_ore]}
  small_dull_copper_ore: {graphics: [0x19B7], hue: 0x973, weight: 2, stacks: true, groups: [ore, dull_copper_ore, small_ore]}
  dull_copper_ingot: {graphics: [0x1BF2], hue: 0x973, weight: 0.1, stacks: true, groups: [ingot, coloured_ingot]}

  large_shadow_iron_ore: {graphics: [0x19B9], hue: 0x966, weight: 12, stacks: true, groups: [ore, shadow_iron_ore]}
  medium_shadow_iron_ore: {graphics: [0x19B8], hue: 0x966, weight: 7, stacks: true, groups: [ore, shadow_iron_ore]}
  flat_shadow_iron_ore: {graphics: [0x19BA], hue: 0x966, weight: 7, stacks: true, groups: [ore, shadow_iron_ore]}
  small_shadow_iron_ore: {graphics: [0x19B7], hue: 0x966, weight: 2, stacks: true, groups: [ore, shadow_iron_ore, small_ore]}
  shadow_iron_ingot: {graphics: [0x1BF2], hue: 0x966, weight: 0.1, stacks: true, groups: [ingot, coloured_ingot]}

  large_copper_ore: {graphics: [0x19B9], hue: 0x96D, weight: 12, stacks: true, groups: [ore, copper_ore]}
  medium_copper_ore: {graphics: [0x19B8], hue: 0x96D, weight: 7, stacks: true, groups: [ore, copper_ore]}
  flat_copper_ore: {graphics: [0x19BA], hue: 0x96D, weight: 7, stacks: true, groups: [ore, copper_ore]}
  small_copper_ore: {graphics: [0x19B7], hue: 0x96D, weight: 2, stacks: true, groups: [ore, copper_ore, small_ore]}
  copper_ingot: {graphics: [0x1BF2], hue: 0x96D, weight: 0.1, stacks: true, groups: [ingot, coloured_ingot]}

  large_bronze_ore: {graphics: [0x19B9], hue: 0x972, weight: 12, stacks: true, groups: [ore, bronze_ore]}
  medium_bronze_ore: {graphics: [0x19B8], hue: 0x972, weight: 7, stacks: true, groups: [ore, bronze_ore]}
  flat_bronze_ore: {graphics: [0x19BA], hue: 0x972, weight: 7, stacks: true, groups: [ore, bronze_ore]}
  small_bronze_ore: {graphics: [0x19B7], hue: 0x972, weight: 2, stacks: true, groups: [ore, bronze_ore, small_ore]}
  bronze_ingot: {graphics: [0x1BF2], hue: 0x972, weight: 0.1, stacks: true, groups: [ingot, coloured_ingot]}

  large_golden_ore: {graphics: [0x19B9], hue: 0x8A5, weight: 12, stacks: true, groups: [ore, golden_ore]}
  medium_golden_ore: {graphics: [0x19B8], hue: 0x8A5, weight: 7, stacks: true, groups: [ore, golden_ore]}
  flat_golden_ore: {graphics: [0x19BA], hue: 0x8A5, weight: 7, stacks: true, groups: [ore, golden_ore]}
  small_golden_ore: {graphics: [0x19B7], hue: 0x8A5, weight: 2, stacks: true, groups: [ore, golden_ore, small_ore]}
  golden_ingot: {graphics: [0x1BF2], hue: 0x8A5, weight: 0.1, stacks: true, groups: [ingot, coloured_ingot]}

  large_agapite_ore: {graphics: [0x19B9], hue: 0x979, weight: 12, stacks: true, groups: [ore, agapite_ore]}
  medium_agapite_ore: {graphics: [0x19B8], hue: 0x979, weight: 7, stacks: true, groups: [ore, agapite_ore]}
  flat_agapite_ore: {graphics: [0x19BA], hue: 0x979, weight: 7, stacks: true, groups: [ore, agapite_ore]}
  small_agapite_ore: {graphics: [0x19B7], hue: 0x979, weight: 2, stacks: true, groups: [ore, agapite_ore, small_ore]}
  agapite_ingot: {graphics: [0x1BF2], hue: 0x979, weight: 0.1, stacks: true, groups: [ingot, coloured_ingot]}

  large_verite_ore: {graphics: [0x19B9], hue: 0x89F, weight: 12, stacks: true, groups: [ore, verite_ore]}
  medium_verite_ore: {graphics: [0x19B8], hue: 0x89F, weight: 7, stacks: true, groups: [ore, verite_ore]}
  flat_verite_ore: {graphics: [0x19BA], hue: 0x89F, weight: 7, stacks: true, groups: [ore, verite_ore]}
  small_verite_ore: {graphics: [0x19B7], hue: 0x89F, weight: 2, stacks: true, groups: [ore, verite_ore, small_ore]}
  verite_ingot: {graphics: [0x1BF2], hue: 0x89F, weight: 0.1, stacks: true, groups: [ingot, coloured_ingot]}

  large_valorite_ore: {graphics: [0x19B9], hue: 0x8AB, weight: 12, stacks: true, groups: [ore, valorite_ore]}
  medium_valorite_ore: {graphics: [0x19B8], hue: 0x8AB, weight: 7, stacks: true, groups: [ore, valorite_ore]}
  flat_valorite_ore: {graphics: [0x19BA], hue: 0x8AB, weight: 7, stacks: true, groups: [ore, valorite_ore]}
  small_valorite_ore: {graphics: [0x19B7], hue: 0x8AB, weight: 2, stacks: true, groups: [ore, valorite_ore, small_ore]}
  valorite_ingot: {graphics: [0x1BF2], hue: 0x8AB, weight: 0.1, stacks: true, groups: [ingot, coloured_ingot]}
