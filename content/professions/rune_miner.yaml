about: Digs with a pack horse beside him. Once his spellbook has Mark and Recall, he uses them to take ingots to town.
uses: [survival, dealing, talk, errands, manners, hard_times, days, ambitions]
earns: 2000
skills:
  mining: {start: 50}
  magery: {start: 50}
params:
  livelihood: digging_tool
  workplace: {value: minoc_mine_mouth, type: place, about: Where the horse waits while he is in town}
  market: {value: minoc_smithy, type: place, about: Where he sells}
rules:
  smelt_the_load:
    priority: 2
    activity: crafting
    when: me.load > 85% && nearby.pets.exists(beast, count_in(beast, ore) > 60)
    do: smelt_the_load
    with: {beast: "nearby.pets[0]"}
  load_the_horse:
    priority: 2
    activity: mining
    when: me.load > 85% && pack.ore > 0 && size(nearby.pets) > 0
    do: load_up
    with: {goods: ore, beast: "nearby.pets[0]"}
  smelt_when_heavy: {priority: 2, activity: crafting, when: me.load > 85%, do: smelt_ore}
  buy_a_pack_horse:
    priority: 3
    activity: selling
    when: "!has_pet(pack_horse)"
    cooldown: 6h
    do: get_an_animal
    with: {animal: pack_horse}
  leave_the_horse:
    about: The horse waits here, because Recall would leave it behind anyway.
    priority: 3
    when: >-
      size(nearby.pets) > 0 && !me.pets_stay && params.workplace.distance < 15
      && (pack.iron_ingot > 100 || pack.digging_tool == 0)
    do: leave_the_pets
  mark_the_workplace:
    priority: 3
    when: params.workplace.distance < 20 && !marked(params.workplace)
    do: mark_the_spot
    with: {spot: params.workplace}
  mark_the_market:
    priority: 3
    when: params.market.distance < 20 && !marked(params.market)
    do: mark_the_spot
    with: {spot: params.market}
  sell_ingots: {priority: 4, activity: selling, when: pack.iron_ingot > 100, do: sell_goods, with: {goods: iron_ingot, keep: 0}}
  buy_digging_tools:
    priority: 4
    activity: selling
    when: pack.digging_tool == 0 || pack.digging_tool < 3 && since(sell_ingots) < 20s
    do: shop
    with: {goods: pickaxe, count: 4}
  rejoin_the_horse: {priority: 4, activity: mining, when: me.pets_stay, do: rejoin_the_pets, with: {spot: params.workplace}}
  dig: {priority: 5, activity: mining, when: me.load < 100%, do: mine_ore}
  wait_for_work: {priority: 9, do: rest}
