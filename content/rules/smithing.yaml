about: Rules for forging ingots into goods, selling them, and keeping a supply of smithing tools.
params:
  product: {value: metal_shield, type: recipe, about: What he forges for sale}
  forge_above: {value: 380, range: [100, 800], about: With more ingots than this he forges before other work}
  sell_above: {value: 35%, range: [20%, 50%], about: He sells once his goods are this much of a full load}
  spare_ingots: {value: 40, range: [0, 90], about: Ingots that he keeps for making tools}
rules:
  forge_a_batch:
    priority: 3
    activity: crafting
    when: pack.iron_ingot > params.forge_above && weight_of(params.product.makes) < me.max_weight * params.sell_above
    until: "!can_craft(params.product, params.spare_ingots) || me.load > 90% || me.items > 110"
    do: craft
    with: {recipe: params.product}
  sell_when_laden:
    priority: 4
    activity: selling
    when: weight_of(params.product.makes) >= me.max_weight * params.sell_above || me.items > 110
    do: sell_goods
    with: {goods: params.product.makes, keep: 0}
  sell_spare_smithing_tools:
    priority: 4
    activity: selling
    when: pack.smithing_tool > 4 && since(sell_when_laden) < 10s || pack.smithing_tool > 20
    do: sell_goods
    with: {goods: smithing_tool, keep: 3}
  buy_smithing_tools:
    priority: 4
    activity: selling
    when: pack.smithing_tool == 0 || pack.smithing_tool == 1 && since(sell_when_laden) < 10s
    do: shop
    with: {goods: smithing_tool, count: 4}
  sell_ingots_for_a_tool:
    about: This gets him back to work when he has no tongs and no gold to buy any.
    priority: 4
    activity: selling
    when: pack.smithing_tool == 0 && !can_afford(smithing_tool) && pack.iron_ingot >= 10
    do: sell_goods
    with: {goods: iron_ingot, keep: 0}

  forge_goods:
    priority: 5
    activity: crafting
    when: can_craft(params.product, params.spare_ingots) && me.load < 85%
    do: craft
    with: {recipe: params.product}
  sell_wares:
    about: He goes when he has enough to be worth the walk, or when a buyer is near anyway.
    priority: 5
    activity: selling
    when: weight_of(params.product.makes) >= me.max_weight * params.sell_above * 50% || places.blacksmith.exists(shop, shop.distance < 25)
    do: sell_goods
    with: {goods: params.product.makes, keep: 0}
  bank_coloured_ingots:
    about: No vendor buys these.
    priority: 5
    activity: banking
    when: pack.coloured_ingot > 60 || places.banker.exists(bank, bank.distance < 45)
    do: store
    with: {goods: coloured_ingot, keep: 0}
