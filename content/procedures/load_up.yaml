takes: {goods: item, beast: thing}
progress: count(goods)
steps:
  - move goods to beast
