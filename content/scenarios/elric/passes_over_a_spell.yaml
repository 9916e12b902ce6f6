about: With no mandrake there is no lightning, so he casts the next best.
persona: elric
given:
  pack: {mandrake_root: 0}
  nearby: [zombie]
lasts: 40s
expect:
  at_end: pack.black_pearl < 50 && run.gold_earned > 0
