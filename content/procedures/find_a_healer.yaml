about: Walks a ghost up to a healer. The offer comes only on stepping close, so one who is close already steps away.
needs: knows_a(healer)
steps:
  - go to a healer
  - find the nearest healer as someone
  - go to someone
  - choose come_back_to_life or else:
      - wander for 10s
      - miss
  - wait up to 3s until !me.dead
