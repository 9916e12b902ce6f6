needs: knows_a(banker) && animal_price(horse) <= me.gold + bank.gold && !me.riding && !has_pet(horse)
steps:
  - go to a banker
  - restock gold to (animal_price(horse) + 300)
  - acquire a horse
  - pick the first of nearby.pets.filter(beast, can_ride(beast)) as mount
  - ride mount
