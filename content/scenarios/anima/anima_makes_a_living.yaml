about: She explores and hunts.
persona: anima
lasts: 90m
expect:
  at_end:
    - run.gold_earned > 500
    - ran(explore) > 3
    - run.problems == 0
