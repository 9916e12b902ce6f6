about: Digs ore, smelts it, forges it into goods and sells them.
uses: [survival, dealing, talk, tinkering, smithing, errands, manners, hard_times, days, ambitions]
earns: 3000
skills:
  mining: {start: 50}
  blacksmithy: {start: 50}
params:
  livelihood: digging_tool
  smelt_above: {value: 85%, range: [50%, 95%], about: How loaded he gets before a trip to the forge}
  spare_tools: {value: 9, range: [3, 12], about: How many digging tools he stocks up to}
reward:
  chain: [iron_ore, iron_ingot, metal_shield]
ambitions:
  change_wares:
    means: Forge heater shields in place of what you forge now.
    when: params.product == metal_shield && return_on(heater_shield) > return_on(metal_shield) && pack.metal_shield == 0
    params: {product: heater_shield}
rules:
  smelt_when_heavy:
    priority: 2
    activity: crafting
    when: me.weight > me.max_weight * params.smelt_above && pack.ore > 0
    do: smelt_ore
  look_for_a_forge: {priority: 2, activity: crafting, when: "!knows_a(forge) && pack.ore > 0", do: find_a_forge}

  tinker_digging_tools:
    priority: 3
    activity: crafting
    when: pack.digging_tool < 2 && craft_chance(recipe_for(digging_tool)) >= params.tinker_from
    until: pack.digging_tool >= 3
    do: make_tools
  buy_digging_tools:
    priority: 4
    activity: selling
    when: pack.digging_tool < 2
    do: shop
    with: {goods: digging_tool, count: params.spare_tools}
  top_up_digging_tools:
    about: He does this while he is in town anyway.
    priority: 4
    activity: selling
    when: >-
      pack.digging_tool < params.spare_tools - 2 && (since(sell_wares) < 20s || since(sell_when_laden) < 20s)
      && craft_chance(recipe_for(digging_tool)) < params.tinker_from
    do: shop
    with: {goods: digging_tool, count: params.spare_tools}

  dig: {priority: 5, activity: mining, when: me.load < 100%, do: mine_ore}
  smelt_the_rest: {priority: 5, activity: crafting, do: smelt_ore}
  sell_while_the_rock_is_bare:
    {priority: 6, activity: selling, do: sell_goods, with: {goods: params.product.makes, keep: 0}}
  wait_for_work: {priority: 9, do: rest}
