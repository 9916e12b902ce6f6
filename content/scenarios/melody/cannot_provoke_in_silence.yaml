about: With no instrument she does not try.
persona: melody
given:
  seasoned: true
  worn: [katana]
  pack: {instrument: 0}
  nearby: [zombie, zombie]
lasts: 3m
expect:
  always: ran(turn_them_on_each_other) == 0 || ran(buy_an_instrument) > 0 && pack.instrument > 0
  sometime: doing(buy_an_instrument)
