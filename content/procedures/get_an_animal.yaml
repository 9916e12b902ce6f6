takes: {animal: creature}
needs: animal_price(animal) <= me.gold
steps:
  - acquire an animal
