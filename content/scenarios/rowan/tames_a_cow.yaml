persona: rowan
given:
  nearby: [cow]
lasts: 3m
expect:
  sometime: size(nearby.pets) > 0
