about: Makes a recipe several times to raise the skill, rather than to sell the result.
takes: {recipe: recipe, attempts: number}
needs: can_learn(recipe) && can_craft(recipe)
steps:
  - repeat up to attempts times until !can_craft(recipe):
      - do craft with recipe as recipe
