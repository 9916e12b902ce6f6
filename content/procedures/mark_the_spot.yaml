takes: {spot: place}
needs: pack.recall_rune > 0 && can_cast(mark)
steps:
  - go to spot
  - mark a rune
