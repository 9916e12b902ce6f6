refining:
  smelting:
    skill: mining
    station: forge
    reach: 2
    sizes: [2, 1, 1, 0.5]
    shrinks_to: [2, 4, 4, 4]
    messages:
      prompt: which_forge
      done: smelted
      failed: ore_burnt
      too_little: too_little_ore
      too_hard: strange_ore
    materials:
      iron:
        piles: [large_iron_ore, medium_iron_ore, flat_iron_ore, small_iron_ore]
        gives: iron_ingot
        check: [25, 75]
      dull_copper:
        piles: [large_dull_copper_ore, medium_dull_copper_ore, flat_dull_copper_ore, small_dull_copper_ore]
        gives: dull_copper_ingot
        needs_skill: 65
        check: [40, 90]
      shadow_iron:
        piles: [large_shadow_iron_ore, medium_shadow_iron_ore, flat_shadow_iron_ore, small_shadow_iron_ore]
        gives: shadow_iron_ingot
        needs_skill: 70
        check: [45, 95]
      copper:
        piles: [large_copper_ore, medium_copper_ore, flat_copper_ore, small_copper_ore]
        gives: copper_ingot
        needs_skill: 75
        check: [50, 100]
      bronze:
        piles: [large_bronze_ore, medium_bronze_ore, flat_bronze_ore, small_bronze_ore]
        gives: bronze_ingot
        needs_skill: 80
        check: [55, 105]
      golden:
        piles: [large_golden_ore, medium_golden_ore, flat_golden_ore, small_golden_ore]
        gives: golden_ingot
        needs_skill: 85
        check: [60, 110]
      agapite:
        piles: [large_agapite_ore, medium_agapite_ore, flat_agapite_ore, small_agapite_ore]
        gives: agapite_ingot
        needs_skill: 90
        check: [65, 115]
      verite:
        piles: [large_verite_ore, medium_verite_ore, flat_verite_ore, small_verite_ore]
        gives: verite_ingot
        needs_skill: 95
        check: [70, 120]
      valorite:
        piles: [large_valorite_ore, medium_valorite_ore, flat_valorite_ore, small_valorite_ore]
        gives: valorite_ingot
        needs_skill: 99
        check: [74, 124]
