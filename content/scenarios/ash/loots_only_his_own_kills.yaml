about: Someone else kills an orc beside him.
persona: ash
given:
  activities: {resting: 100%}
lasts: 1m
happenings:
  - {at: 5s, player: {does: kills, victim: orc}}
expect:
  always: ran(take_spoils) == 0
