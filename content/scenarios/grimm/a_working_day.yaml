about: He works, trades and banks, and nothing goes wrong.
persona: grimm
lasts: 2h
seeds: 2
expect:
  always: me.load < 115%
  sometime:
    - doing(sell_when_laden)
    - bank.gold > 2000
  at_end:
    - run.gold_earned > 6000
    - run.problems == 0
