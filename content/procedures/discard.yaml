about: Drops all of something.
takes: {goods: item}
needs: count(goods) > 0
progress: count(goods)
steps:
  - drop goods
