about: A turn about one part of town.
takes: {spot: place}
steps:
  - stroll about spot for 1m
