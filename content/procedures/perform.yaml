about: Plays a few tunes for whoever is nearby.
takes: {spot: place}
needs: pack.instrument > 0
steps:
  - go to spot
  - repeat 4 times:
      - play instrument
      - wait 4s
