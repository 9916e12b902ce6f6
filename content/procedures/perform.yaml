about: A few tunes for whoever is about.
takes: {spot: place}
needs: pack.instrument > 0
steps:
  - go to spot
  - repeat 4 times:
      - play instrument
      - wait 4s
