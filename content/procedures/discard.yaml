about: Drops all of one kind of item on the ground.
takes: {goods: item}
needs: spare(goods) > 0
progress: count(goods)
steps:
  - drop goods
