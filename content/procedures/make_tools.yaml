about: Tries once to make the character's favourite kind of digging tool by tinkering.
needs: can_craft(recipe_for(digging_tool))
steps:
  - do craft with recipe_for(digging_tool) as recipe
