about: Drops enough of something to be able to walk.
takes: {goods: item}
progress: count(goods)
steps:
  - drop goods keeping (max(count(goods) * (1 - (me.weight - me.max_weight) / weight_of(goods)), 0))
