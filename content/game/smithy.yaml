# What a smith does besides making things, as ServUO has it.
items:
  bulk_order_deed: {graphics: [0x2258, 0x14EF], hue: 0x44E, kept_in_death: true}

interactions:
  repair:
    on_demand: true
    use: smithing_tool
    button: 1044260
    on: anything
    near: [anvil, forge]
    skill: blacksmithy
    effects: {repair: {weakens_by: 1}}
    messages:
      {prompt: what_to_repair, done: repaired, missed: not_repaired, pointless: needs_no_repair, wrong_target: cannot_be_repaired,
       not_good_enough: too_worn_to_repair, no_station: no_forge_for_repairs}
  ask_for_an_order:
    on_demand: true
    use: blacksmith
    entry: 3006152
    within: 10
    confirm: 1006044
    shows: [1045138, "{ordered}", 1045136, "{piece}"]
    waits: [6h, 6h]  # the server also lets a smith save up two offers
    skill: blacksmithy
    effects:
      order:
        deed: bulk_order_deed
        amounts: [10, 10, 15, 20]
        demands:
          exceptional: {from_skill: 70.1, chance: 80%}
          dull_copper: {from_skill: 70.1, chance: 25%}  # it stands for all the coloured metals
        recipes:
          [plain_axe, battle_axe, dagger, double_axe, executioners_axe, large_battle_axe, two_handed_axe, war_axe, hammer_pick,
           mace, maul, war_hammer, war_mace, bardiche, halberd, short_spear, spear, war_fork, broadsword, cutlass, katana, kryss,
           longsword, scimitar, viking_sword, chain_chest, chain_legs, bascinet, chain_coif, close_helm, helmet, norse_helm,
           plate_helm, female_plate_chest, plate_arms, plate_chest, plate_gloves, plate_gorget, plate_legs, ringmail_arms,
           ringmail_chest, ringmail_gloves, ringmail_legs, bronze_shield, buckler, heater_shield, metal_kite_shield,
           metal_shield, wooden_kite_shield]
    messages: {done: order_taken, too_soon: no_order_yet}
  add_to_order:
    on_demand: true
    use: bulk_order_deed
    button: 1045154
    on: anything
    repeats: true
    shows: [1045138, "{ordered}", 1045136, "{piece}", "{made}"]
    effects: {adds_to_order: true}
    messages: {done: added_to_order, pointless: order_is_full, wrong_target: not_in_the_order, not_good_enough: unfit_for_the_order}
  hand_in_order:
    on_demand: true
    use: bulk_order_deed
    on: blacksmith
    dropped: true
    confirm: 1074976  # to the question whether to bank the reward points
    effects: {pays_for_order: {share_of_price: 50%, each: 15}}
    messages: {done: order_paid, short: order_unfinished, too_soon: last_order_unsettled}

messages:
  what_to_repair: {numbers: [1044276], texts: [item to repair]}
  repaired: {numbers: [1044279], texts: [you repair the item]}
  not_repaired: {numbers: [1044280], texts: [fail to repair]}
  needs_no_repair: {numbers: [1044281], texts: [in full repair]}
  cannot_be_repaired: {numbers: [1044277, 500426, 1044275], texts: [cannot be repaired]}
  too_worn_to_repair: {numbers: [1044278], texts: [repaired many times]}
  no_forge_for_repairs: {numbers: [1044282]}
  order_taken: {numbers: [1045152]}
  no_order_yet: {numbers: [1072058, 1049039], texts: [offer may be available]}
  added_to_order: {numbers: [1045170], texts: [combined with the deed]}
  order_is_full: {numbers: [1045166]}
  not_in_the_order: {numbers: [1045169, 1045158], texts: [not in the request]}
  unfit_for_the_order: {numbers: [1045167, 1157310]}
  order_paid: {numbers: [1157204, 1045132]}
  order_unfinished: {numbers: [1045131], texts: [not completed the order]}
  last_order_unsettled: {numbers: [1157083, 1079976]}
