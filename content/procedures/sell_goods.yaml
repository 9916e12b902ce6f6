about: Sells something to the nearest vendor who wants it.
takes: {goods: item, keep: number}
needs: count(goods) > keep && can_sell(goods)
progress: me.gold
steps:
  - go to a buyer of goods
  - sell goods keeping keep
