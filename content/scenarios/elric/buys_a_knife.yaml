about: Without a blade a kill gives him nothing.
persona: elric
given:
  pack: {blade: 0}
lasts: 3m
expect:
  at_end: owned(blade) == 1
