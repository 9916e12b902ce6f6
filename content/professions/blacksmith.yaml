about: >-
  Forges whatever pays best or raises his skill. He digs his own iron, because bought ingots cost more than the goods
  sell for.
uses: [survival, dealing, talk, errands, manners, hard_times, leisure, days, ambitions]
earns: 1200
skills:
  blacksmithy: {start: 50}
  mining: {start: 50}
params:
  livelihood: digging_tool
  bank_above: 2500
memory:
  product: {type: recipe}
  lesson: {type: recipe}
rules:
  smelt_a_load: {priority: 2, activity: mining, when: me.load > 88%, do: smelt_ore}
  buy_picks:
    {priority: 4, activity: selling, when: pack.digging_tool == 0 || pack.digging_tool < 3 && since(sell_ironware) < 20s,
     do: shop, with: {goods: digging_tool, count: 4}}
  buy_tongs:
    {priority: 4, activity: selling, when: pack.smithing_tool < 2 && in_stock(smithing_tool),
     do: shop, with: {goods: smithing_tool, count: 3}}
  sell_ironware:
    priority: 3
    activity: selling
    when: weight_of(ironware) > me.max_weight * 30% || pack.ironware > 0 && (since(sell_ironware) > 10m || me.gold < 50)
    do: sell_goods
    with: {goods: ironware, keep: 0}
  sell_bare_iron:
    {priority: 4, activity: selling, when: pack.smithing_tool == 0, do: sell_goods, with: {goods: iron_ingot, keep: 0}}
  store_coloured_ingots:
    {priority: 4, activity: banking, when: pack.coloured_ingot > 200, do: store, with: {goods: coloured_ingot, keep: 0}}
  practise_smithing:
    about: He practises on the cheapest recipe that still raises his skill.
    priority: 4
    activity: crafting
    when: pack.iron_ingot > 100
    choose:
      {from: recipes.blacksmithy, where: can_learn(it), score: -materials(it), best: true, remember: lesson,
       keep_until: "!can_learn(it)"}
    cooldown: 10m
    do: practise
    with: {recipe: memory.lesson, attempts: 12}
  forge_what_pays:
    priority: 4
    activity: crafting
    when: pack.iron_ingot > 100 && me.load < 88%
    until: pack.iron_ingot < 20 || me.load > 88%
    choose:
      {from: recipes.blacksmithy, score: return_on(it), best: true, remember: product, keep_until: held > 10m}
    do: craft
    with: {recipe: memory.product}
  dig_for_iron: {priority: 5, activity: mining, when: me.load < 100%, do: mine_ore}
