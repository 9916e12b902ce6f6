about: Fishes from the shore, sells the catch as steaks, and cooks a few for the practice.
uses: [survival, dealing, talk, errands, manners, hard_times, leisure, days, ambitions]
earns: 500
skills:
  fishing: {start: 50}
  cooking: {start: 50}
params:
  livelihood: fishing_pole
  bank_above: 2000
  supper: {value: 12, range: [0, 60], about: How many steaks he keeps to cook}
rules:
  fillet: {priority: 2, activity: fishing, when: weight_of(fish) > 30, do: cut_up, with: {tool: blade, goods: fish}}
  throw_back: {priority: 3, activity: fishing, when: pack.flotsam > 2, do: discard, with: {goods: flotsam}}
  buy_a_knife: {priority: 4, activity: selling, when: owned(blade) == 0, do: shop, with: {goods: knife, count: 1}}
  sell_plain_fish:
    about: Without a blade he cannot cut steaks, so he sells the fish whole.
    priority: 4
    activity: selling
    when: owned(blade) == 0 && pack.plain_fish > 3
    do: sell_goods
    with: {goods: plain_fish, keep: 0}
  sell_steaks:
    priority: 4
    activity: selling
    when: pack.raw_fish_steak > 100 + params.supper
    do: sell_goods
    with: {goods: raw_fish_steak, keep: params.supper}
  buy_skillets:
    priority: 4
    activity: cooking
    when: pack.skillet == 0 && since(sell_steaks) < 1m && params.supper > 0 && in_stock(skillet)
    do: shop
    with: {goods: skillet, count: 3}
  cook_supper:
    about: This comes after selling, because one try cooks every raw steak in the pack, and no vendor buys cooked ones.
    priority: 4
    activity: cooking
    when: since(sell_steaks) < 5m && pack.raw_fish_steak <= params.supper
    do: craft
    with: {recipe: fish_steak}
  stock_the_larder:
    {priority: 4, activity: banking, when: pack.fish_steak > 200, do: store, with: {goods: fish_steak, keep: 10}}
  fish: {priority: 5, activity: fishing, when: me.load < 95%, do: catch_fish}
