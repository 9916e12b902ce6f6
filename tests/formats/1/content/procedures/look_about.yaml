takes: {spot: place}
steps:
  - remember memory.walks + 1 as walks
  - wait params.pause
  - go to spot
