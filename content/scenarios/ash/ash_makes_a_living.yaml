about: He hunts, carves and sells.
persona: ash
lasts: 90m
expect:
  at_end:
    - run.gold_earned > 3000
    - run.deaths == 0
    - run.problems == 0
