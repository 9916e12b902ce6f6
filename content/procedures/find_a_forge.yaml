about: Searches one part of town for a forge. If there is none, it does not look there again for a while.
needs: knows_a(streets)
steps:
  - pick the first of places.streets as quarter
  - roam quarter for 5m until knows_a(forge) or else:
      - ignore quarter for 20m
      - miss
