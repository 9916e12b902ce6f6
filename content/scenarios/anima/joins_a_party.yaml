about: She answers, joins, follows, and goes her own way once the leader has gone.
persona: anima
given:
  activities: {resting: 100%}
lasts: 4m
happenings:
  - {at: 5s, player: {does: invites, stays: 2m}}
  - {at: 20s, say: "Where are you going?"}
expect:
  sometime:
    - me.in_party && doing(stay_with_the_party)
    - ran(tell_of_travels) == 1
  at_end: "!me.in_party"
