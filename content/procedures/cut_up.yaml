about: Uses a tool on every pile of an item. The server sends no message when it works.
takes: {tool: item, goods: item}
needs: owned(tool) > 0 && count(goods) > 0
progress: count(goods)
steps:
  - for each goods as pile:
      - use tool on pile
      - wait up to 3s until !present(pile)
