about: The server is slow to answer. Melody waits for each of its questions, and still turns two zombies on each other.
persona: melody
given:
  seasoned: true
  worn: [katana]
  skills: {musicianship: 100, provocation: 100}
  nearby: [zombie, zombie]
faults: {lag: 1s}
lasts: 1m
expect:
  sometime: ended(set_against, 'succeeded') + ended(set_against, 'interrupted') > 0
  always: ended(set_against, 'failed') == 0
