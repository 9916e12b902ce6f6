about: With two foes, an instrument and the skill, she turns them on each other.
persona: melody
given: {seasoned: true, worn: [katana], nearby: [zombie, zombie]}
lasts: 1m
seeds: 2
expect:
  sometime: ran(turn_them_on_each_other) > 0
  at_end: "!me.dead"
