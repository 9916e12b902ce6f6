about: His attacker is a murderer, so he goes back and finds an opening.
persona: ash
given:
  activities: {resting: 100%}
lasts: 8m
happenings:
  - {at: 10s, player: {does: attacks, for: 3s, standing: murderer}}
expect:
  always: run.crimes == 0
  sometime: doing(seek_revenge) && nearby.players.exists(who, lawful(who) && who.distance < 2)
