about: Only the ettins could teach her now, and she would not survive them.
persona: anima
given:
  skills: {swords: 80}
  memory: {ground: britain_west_wilds}
lasts: 1m
expect:
  always: memory.ground != britain_badlands
  at_end: "!teaches(memory.ground) && teaches(britain_badlands)"
