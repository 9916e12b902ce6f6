about: >-
  Rules for getting back to work with no tools and no gold. The character uses its savings first, then sells what it
  has, and begs as a last resort.
params:
  livelihood: {value: dagger, type: item, about: The tool that he cannot earn a living without}
rules:
  count_savings:
    priority: 3
    when: &broke owned(params.livelihood) == 0 && !can_afford(params.livelihood) && price(params.livelihood) < 1000
    cooldown: 1h
    do: count_savings
  sell_what_there_is:
    priority: 3
    when: >-
      owned(params.livelihood) == 0 && !can_afford(params.livelihood) && price(params.livelihood) < 1000
      && known(me.best_goods) && pays(me.best_goods) * count(me.best_goods) >= price(params.livelihood)
    do: sell_goods
    with: {goods: me.best_goods, keep: 0}
  pawn_a_weapon: {priority: 3, when: *broke, do: sell_goods, with: {goods: weapon, keep: 0}}
  beg_for_a_start: {priority: 3, when: *broke, do: beg}
  replace_the_tool:
    priority: 4
    when: owned(params.livelihood) == 0
    do: shop
    with: {goods: params.livelihood, count: 1}
