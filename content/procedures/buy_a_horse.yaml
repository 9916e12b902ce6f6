needs: knows_a(banker) && animal_price(horse) <= me.gold + bank.gold && !me.riding
steps:
  - go to a banker
  - restock gold to (animal_price(horse) + 300)
  - acquire a horse
  - pick the first of nearby.pets as mount
  - ride mount
