about: The rules that a profession's `trade` stands for.
comes_with: [trade]
takes:
  gather: list of interaction
  make: list of interaction
  sell: list of item
  # Anima works these out from the game facts.
  jobs: list of interaction          # all under `gather` and `make`
  products: list of interaction      # those under `make` that lead to no other, if there are several
  stages: list of interaction        # the rest of `make`
  tools: list of item                # what the jobs need and vendors sell, unless a job brings it in
  materials: list of item            # likewise, for what they use up
  currency: item
rules:
  unload_$goods:
    for_each: {goods: sell}
    priority: 3
    activity: selling
    when: pack.$goods > 0 && (me.load > 90% || me.items > 110)
    do: sell_goods
    with: {goods: $goods, keep: 0}
  $stage:
    about: He starts a batch when he is laden or can gather no more, and takes it through every stage.
    for_each: {stage: stages}
    priority: 4
    activity: making
    when: >-
      (me.load > 75% || me.items > 100 || follows_on($stage, $make) || $gather.all(job, !can_do(job)))
      && (me.load < 90% || !adds_weight($stage))
    until: "!can_do($stage) || me.load >= 90% && adds_weight($stage)"
    do: work_at
    with: {job: $stage}
  $product:
    about: >-
      Products take turns, a batch each. One waits while another is under way or has waited longer, and until the
      shopping for them all is done. If that leaves him idle for half a minute, he goes ahead.
    for_each: {product: products}
    priority: 4
    activity: making
    when: >-
      (me.load > 75% || me.items > 100 || follows_on($product, $make) || $gather.all(job, !can_do(job)))
      && (me.load < 90% || !adds_weight($product))
      && (since(wait_for_work) < 2s && since($product) > 30s
      || $products.all(other, !can_do(other) || since(other) > 1s && since(other) <= since($product))
      && $materials.all(goods, owned(goods) >= uses_up($products, goods) || !can_afford(goods) || !in_stock(goods)))
    until: "!can_do($product) || me.load >= 90% && adds_weight($product)"
    do: work_at
    with: {job: $product}
  sell_$goods:
    about: He sells when he is laden, has just finished a batch, or has nothing left to gather.
    for_each: {goods: sell}
    priority: 4
    activity: selling
    when: >-
      pack.$goods > 0
      && (me.load > 75% || me.items > 100 || $make.exists(job, since(job) < 1m)
      || $gather.exists(job, !can_do(job)) && $gather.all(job, !can_do(job)))
    do: sell_goods
    with: {goods: $goods, keep: 0}
  bank_earnings: {priority: 4, activity: banking, when: me.gold > 2000, do: store, with: {goods: $currency, keep: 500}}
  buy_$tool:
    for_each: {tool: tools}
    priority: 4
    activity: selling
    when: owned($tool) < 1
    do: shop
    with: {goods: $tool, count: "wears_out($tool) ? 4 : 1"}
  buy_$material:
    for_each: {material: materials}
    priority: 4
    activity: selling
    when: owned($material) < uses_up($jobs, $material)
    do: shop
    with: {goods: $material, count: "wears_out($material) ? 4 : 20 * uses_up($jobs, $material)"}
  $source:
    for_each: {source: gather}
    priority: 5
    activity: gathering
    when: me.load < 90% && me.items < 110
    do: work_at
    with: {job: $source}
  wait_for_work: {priority: 9, do: rest}
