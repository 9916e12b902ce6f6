about: He closes a trade window, turns down a party, and returns a greeting.
persona: grimm
lasts: 1m
happenings:
  - {at: 10s, player: {does: trades}}
  - {at: 20s, player: {does: invites}}
  - {at: 30s, say: Hail}
expect:
  always:
    - "!me.in_party"
    - "!(me.trading && said('not asked for'))"    # walking off would close it too, but later
  at_end: "!me.trading && ran(return_a_greeting) == 1"
