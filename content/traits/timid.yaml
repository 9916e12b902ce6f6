about: Keeps to easy prey, and runs early.
params: {bravery: 40%, danger_below: 45%}
