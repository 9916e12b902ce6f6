about: He fishes, sells steaks and cooks.
persona: finn
lasts: 90m
expect:
  at_end:
    - run.gold_earned > 600
    - pack.fish_steak > 0
    - run.problems == 0
