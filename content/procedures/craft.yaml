about: Tries once to make a recipe.
takes: {recipe: recipe}
needs: can_craft(recipe)
steps:
  - go to the stations for recipe
  - use recipe.tool
  - choose recipe
  - wait up to 5s for:
      made: succeed
      made_exceptional: succeed
      craft_failed: miss
      too_little_metal: fail missing_resource
      too_little_material: fail missing_resource
      craft_too_hard: fail too_hard
      no_forge_near: fail out_of_reach
      no_heat_near: fail out_of_reach
