about: He gathers his neighbours, lets them go in time, and strolls on.
persona: hob
given: {home: minoc_bank, companions: 2}
lasts: 40m
expect:
  sometime: [party.is_mine && party.size > 1, ran(break_up_the_party) == 1]
  at_end: ["!me.in_party", ran(walk_the_streets) > 10, run.problems == 0]
