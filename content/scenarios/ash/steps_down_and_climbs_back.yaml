about: His ground is emptied. He goes down a notch, and later up again.
persona: ash
given:
  seasoned: true
  memory: {ground: yew_south_wilds}
  params: {bravery: 90%}
lasts: 80m
happenings:
  - {at: 0s, clear: yew_south_wilds}
expect:
  sometime:
    - time.elapsed < 12m && memory.ground == yew_east_wilds && memory.ceiling < 1000
    - ran(climb_back) > 0 && memory.ground == yew_south_wilds
