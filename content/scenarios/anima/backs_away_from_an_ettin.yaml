about: She runs before the first blow, and lives.
persona: anima
given: {nearby: [ettin]}
lasts: 2m
expect:
  rule: back_away
  always: "!me.dead"
