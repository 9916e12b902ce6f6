about: Hunts only easy prey, and is quick to run away.
params: {bravery: 40%, danger_below: 45%}
