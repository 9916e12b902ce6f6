persona: odile
given:
  pack: {dough: 10, skillet: 2}
lasts: 10m
expect:
  sometime: pack.bread_loaf > 0
