from: aos
before: ml
game:
  character: {regeneration: [0.1, 0.2, 0.2]}
