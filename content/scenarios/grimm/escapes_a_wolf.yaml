about: Attacked at work, he runs, bandages himself, buys more bandages and goes back.
persona: grimm
given:
  at: minoc_mine
  pack: {bandage: 4}
lasts: 45m
seeds: 3
happenings:
  - {at: 10m, attack: timber_wolf, hits: 22%}
expect:
  always: "!me.dead"
  sometime:
    - doing(flee)
    - doing(heal)
    - doing(buy_bandages)
    - time.elapsed > 30m && doing(dig)
