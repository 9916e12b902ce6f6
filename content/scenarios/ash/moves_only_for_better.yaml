about: A ground that pays as well as any is kept.
persona: ash
given:
  seasoned: true
  memory: {ground: yew_south_wilds}
  activities: {resting: 100%}
lasts: 50m
seeds: 2
expect:
  always: memory.ground == yew_south_wilds
