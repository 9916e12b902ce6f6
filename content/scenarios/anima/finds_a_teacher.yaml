about: The game in the west teaches her nothing now, so she goes north.
persona: anima
given:
  skills: {swords: 80}
  memory: {ground: britain_west_wilds}
lasts: 10s
expect:
  at_end: ran(find_a_teacher) > 0 && memory.ground == britain_north_wilds
