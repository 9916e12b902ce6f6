about: >-
  Walks a ghost to a healer. Healers react only when a ghost steps up to them, so a ghost who is close already steps
  away first.
needs: knows_a(healer)
steps:
  - go to a healer
  - find the nearest healer as someone
  - go to someone
  - choose come_back_to_life or else:
      - wander for 10s
      - miss
  - wait up to 3s until !me.dead
