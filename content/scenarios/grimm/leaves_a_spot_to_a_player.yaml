about: Someone is mining where he stands, so he digs elsewhere.
persona: grimm
given:
  at: minoc_mine
  pack: {tinkering_tool: 2}
lasts: 20s
happenings:
  - {at: 0s, player: {does: works}}
expect:
  sometime: pack.ore > 0
  at_end: nearby.players.all(who, who.distance > 2)
