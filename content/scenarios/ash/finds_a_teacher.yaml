about: Deer teach him nothing now, so he goes to the skeletons.
persona: ash
given:
  seasoned: true
  skills: {swords: 80}
  memory: {ground: yew_east_wilds}
lasts: 10s
expect:
  at_end: memory.ground == yew_graveyard
