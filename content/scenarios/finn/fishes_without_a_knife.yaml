about: He sells what he can as it is, and buys a blade with the money.
persona: finn
given:
  pack: {blade: 0, gold: 0, plain_fish: 6}
lasts: 5m
expect:
  at_end: owned(blade) == 1
