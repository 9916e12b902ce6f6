takes: {spot: place}
steps:
  - say "The {spoken(spot)} is {directions(spot)}, {event.name}."
