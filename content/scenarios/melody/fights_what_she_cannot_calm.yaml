about: On this server a mongbat is too hard for her to calm. After three tries she takes to the sword.
persona: melody
given:
  seasoned: true
  worn: [katana]
  skills: {musicianship: 100}
  nearby: [mongbat]
world:
  creatures: {mongbat: {difficulty: 160}}
lasts: 2m
expect:
  sometime: ended(calm, 'succeeded') > 0 && run.gold_earned > 0
  always: ended(calm, 'failed') == 0
