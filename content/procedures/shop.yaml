about: Buys an item until the backpack holds a given number of it.
takes: {goods: item, count: number}
needs: count(goods) < count && can_afford(goods) && me.load < 95%
progress: count(goods)
steps:
  - go to a seller of goods
  - buy up to count goods
