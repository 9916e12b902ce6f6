about: A bout of attempts at a recipe, for the skill and not for the goods.
takes: {recipe: recipe, attempts: number}
needs: can_learn(recipe) && can_craft(recipe)
steps:
  - repeat up to attempts times until !can_craft(recipe):
      - do craft with recipe as recipe
