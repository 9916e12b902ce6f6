about: Hunters spread out, because the best ground does not always win.
persona: ash
given: {seasoned: true}
lasts: 5s
seeds: 10
expect:
  some_seed:
    - memory.ground == yew_east_wilds
    - memory.ground == yew_south_wilds
    - memory.ground == yew_graveyard
