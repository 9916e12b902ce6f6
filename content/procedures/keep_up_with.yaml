takes: {friend: thing}
steps:
  - follow friend for 10s or else: miss
