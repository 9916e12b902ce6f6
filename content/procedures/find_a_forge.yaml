about: Searches one part of town, and leaves it alone for a while if there is none.
needs: knows_a(streets)
steps:
  - pick the first of places.streets as quarter
  - roam quarter for 5m until knows_a(forge) or else:
      - ignore quarter for 20m
      - miss
