persona: orrin
start: "23:30"
lasts: 3m
expect:
  at_end: [distance(minoc_inn) < 4, routine.activity == 'sleeping']
