about: >-
  Buys hides and sews them into armour, and cuts cloth into bandages to sell. Vendors' prices get worse with every
  thousand pieces, so she buys only while she can make a profit, and hunts for the rest of her hides.
uses: [survival, dealing, talk, fighting, hunting, errands, manners, hard_times, leisure, days, ambitions]
earns: 1000
skills:
  tailoring: {start: 50}
  swords: {start: 40}
  healing: {start: 30}
params:
  livelihood: sword
  bank_above: 2000
memory:
  pattern: {type: recipe}
rules:
  cut_hides: {priority: 2, activity: sewing, do: cut_up, with: {tool: scissors, goods: hides}}
  cut_bolts: {priority: 2, activity: sewing, do: cut_up, with: {tool: scissors, goods: bolt_of_cloth}}
  buy_sewing_kits:
    {priority: 3, activity: trading, when: pack.sewing_kit == 0, do: shop, with: {goods: sewing_kit, count: 4}}
  buy_scissors: {priority: 3, activity: trading, when: pack.scissors == 0, do: shop, with: {goods: scissors, count: 1}}
  sew:
    about: Dresses sell for less than their cloth costs, so she makes them only until she can work leather.
    priority: 3
    activity: sewing
    choose:
      from: recipes.tailoring
      where: can_craft(it) && (it != fancy_dress || craft_chance(leather_gloves) == 0)
      score: return_on(it)
      best: true
      remember: pattern
    do: craft
    with: {recipe: memory.pattern}
  cut_bandages:
    {priority: 3, activity: sewing, when: pack.cloth > 20, do: cut_up, with: {tool: scissors, goods: cloth}}
  sell_needlework:
    priority: 4
    activity: trading
    when: pack.needlework > 0 && (pack.needlework > 40 || distance(me.home) < 100)
    do: sell_goods
    with: {goods: needlework, keep: 0}
  sell_bandages:
    {priority: 4, activity: trading, when: pack.bandage > 60, do: sell_goods, with: {goods: bandage, keep: 20}}
  buy_hides:
    about: Practising loses money, so she does it only while she has savings to spare.
    priority: 5
    activity: trading
    when: >-
      craft_chance(leather_gloves) > 0
      && recipes.tailoring.exists(it,
      can_learn(it) && price(hides) <= 3 && me.gold + bank.gold > 800 || return_on(it) > price(hides))
    cooldown: 6m
    do: shop
    with: {goods: hides, count: 40}
  buy_cloth:
    priority: 5
    activity: trading
    when: craft_chance(leather_gloves) == 0 || pays(bandage) > price(cloth)
    cooldown: 6m
    do: shop
    with: {goods: cloth, count: "craft_chance(leather_gloves) == 0 ? 300 : 120"}
