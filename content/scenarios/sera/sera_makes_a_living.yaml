about: She trains on dresses, then lives by leather and bandages.
persona: sera
lasts: 90m
expect:
  at_end:
    - ran(sell_bandages) > 0 && ran(buy_hides) > 0
    - skill.tailoring > 53
    - run.problems == 0
