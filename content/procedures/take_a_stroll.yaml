about: Takes a walk around one part of town.
takes: {spot: place}
steps:
  - stroll about spot for 1m
