about: Every ground that could teach her now takes more courage than she has.
persona: anima
given:
  skills: {swords: 80}
  params: {bravery: 25%}
  memory: {ground: britain_west_wilds}
lasts: 1m
expect:
  always: memory.ground != britain_badlands
  at_end: "!teaches(memory.ground) && teaches(britain_badlands)"
