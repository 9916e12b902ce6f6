about: >-
  On this server zombies are too hard for her to turn on each other. She takes that as bad luck, and fights them
  herself.
persona: melody
given:
  seasoned: true
  worn: [katana]
  skills: {musicianship: 100}
  nearby: [zombie, zombie]
world:
  creatures: {zombie: {difficulty: 160}}
lasts: 1m
expect:
  sometime: ended(set_against, 'missed') > 0 && doing(fight_back)
  always: ended(set_against, 'failed') == 0
