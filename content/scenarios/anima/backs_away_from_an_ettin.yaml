about: She runs before the first blow, loses it, and lives.
persona: anima
given: {nearby: [ettin], worn: [katana], skills: {swords: 60}}
lasts: 2m
expect:
  rule: back_away
  always: "!me.dead"
  at_end: run.problems == 0
