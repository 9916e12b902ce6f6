about: With no model she would go.
persona: anima
given: {activities: {resting: 100%}}
lasts: 1m
model:
  answers: {weigh_an_invitation: stay}
happenings:
  - {at: 5s, player: {does: invites}}
expect:
  always: "!me.in_party"
  at_end: ran(weigh_an_invitation) == 1
