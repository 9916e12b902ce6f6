about: Killed in the mine, he finds the healer and goes back to work.
persona: grimm
lasts: 20m
seeds: 2
happenings:
  - {at: 3m, hits: 0%}
expect:
  sometime: time.elapsed > 5m && doing(dig)
  at_end: "!me.dead && run.deaths == 1"
