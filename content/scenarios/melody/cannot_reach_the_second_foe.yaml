about: >-
  On this server a bard's music carries only two tiles, so the zombies are too far off to be turned on each other.
  Melody does not stand waiting for an answer, and fights them herself.
persona: melody
given: {seasoned: true, worn: [katana], nearby: [zombie, zombie]}
world:
  interactions: {provocation: {within: 2}}
lasts: 15s
expect:
  sometime: ended(set_against, 'missed') > 0 && doing(fight_back)
  always: ended(set_against, 'failed') == 0
