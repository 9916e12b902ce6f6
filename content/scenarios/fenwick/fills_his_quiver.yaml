persona: fenwick
given:
  pack: {arrow: 5}
lasts: 5m
expect:
  sometime: pack.arrow > 100
