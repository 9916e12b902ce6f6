about: He digs, smelts, forges and sells.
persona: tormund
lasts: 150m
expect:
  at_end:
    - run.gold_earned > 3000
    - skill.blacksmithy > 52
    - run.problems == 0
