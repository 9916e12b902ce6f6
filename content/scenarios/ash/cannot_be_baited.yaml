about: A player hits him once and stands there. He fights only while the law allows, and comes back in vain.
persona: ash
given:
  activities: {resting: 100%}
lasts: 10m
happenings:
  - {at: 10s, player: {does: attacks, for: 3s}}
expect:
  always: run.crimes == 0
  sometime:
    - doing(fight_back)
    - doing(seek_revenge)
  at_end: nearby.players.exists(who, grudge(who) && !lawful(who))
