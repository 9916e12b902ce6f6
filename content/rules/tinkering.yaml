about: Rules for practising tinkering until he can make his own digging tools.
params:
  tinker_from: {value: 20%, range: [5%, 100%], about: He makes his own tools once his chance is this good}
  practice_attempts: {value: 40, range: [0, 100], about: How many tries he makes each time he practises}
rules:
  tinker_tinkering_tools:
    priority: 3
    activity: crafting
    when: pack.tinkering_tool == 1 && skill.tinkering > 0
    do: craft
    with: {recipe: tinker_tools}
  buy_tinkering_tools:
    priority: 5
    activity: selling
    when: pack.tinkering_tool == 0 && skill.tinkering > 0
    do: shop
    with: {goods: tinkering_tool, count: 2}
  practise_tinkering:
    priority: 5
    activity: crafting
    when: >-
      skill.tinkering > 0 && craft_chance(recipe_for(digging_tool)) < params.tinker_from
      && pack.iron_ingot > 100 && (knows_a(tinker) || pack.tinker_tools < 10)
    cooldown: 3m
    do: practise
    with: {recipe: "skill.tinkering < 35 ? tinker_tools : tongs", attempts: params.practice_attempts}
  sell_spare_tinker_tools:
    about: Practising fills the backpack with these.
    priority: 4
    activity: selling
    when: pack.tinker_tools > 45 || pack.tinker_tools > 6 && places.tinker.exists(shop, shop.distance < 10)
    do: sell_goods
    with: {goods: tinker_tools, keep: 3}
