about: Takes on more dangerous enemies, and is slower to run away.
params: {bravery: 75%, danger_below: 25%}
