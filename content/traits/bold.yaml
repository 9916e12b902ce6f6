about: Takes on worse foes, and runs later.
params: {bravery: 75%, danger_below: 25%}
