about: One attempt at tinkering a digging tool, of the kind that he likes best.
needs: can_craft(recipe_for(digging_tool))
steps:
  - do craft with recipe_for(digging_tool) as recipe
