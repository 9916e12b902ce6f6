about: Melody is out of practice, and most of her tunes go wrong. She takes that as bad luck, and fights with her sword.
persona: melody
given:
  seasoned: true
  worn: [katana]
  skills: {musicianship: 35, provocation: 100, peacemaking: 100}
  nearby: [zombie, zombie]
lasts: 1m
seeds: 3
expect:
  some_seed: ended(set_against, 'missed') > 0 && doing(fight_back)
  always: ended(set_against, 'failed') + ended(calm, 'failed') == 0 && !me.dead
