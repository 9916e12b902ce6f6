about: Takes something to the bank.
takes: {goods: item, keep: number}
needs: count(goods) > keep && knows_a(banker)
progress: count(goods)
steps:
  - go to a banker
  - put away goods keeping keep
