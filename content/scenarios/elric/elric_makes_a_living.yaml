about: He earns more than his reagents cost.
persona: elric
lasts: 2h
expect:
  at_end:
    - run.gold_earned > run.gold_spent + 1000
    - run.problems == 0
