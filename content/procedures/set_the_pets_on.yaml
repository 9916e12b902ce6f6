takes: {foe: thing}
steps:
  - order my pets to attack foe or else: miss
