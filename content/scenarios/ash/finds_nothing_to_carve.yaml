about: On this server a mongbat has no meat on it. Ash finds nothing to carve, and still takes its gold.
persona: ash
given: {seasoned: true, worn: [katana], nearby: [mongbat]}
world:
  creatures: {mongbat: {carves: {raw_ribs: off}}}
lasts: 1m
expect:
  sometime: ended(take_spoils, 'succeeded') > 0 && run.gold_earned > 0 && pack.raw_ribs == 0
  always: ended(take_spoils, 'failed') == 0
