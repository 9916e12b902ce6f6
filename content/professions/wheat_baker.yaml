about: Picks wheat, grinds it and bakes bread. Water must be bought, so at standard prices only a master makes a profit.
uses: [survival, dealing, talk, manners, days, ambitions]
skills:
  cooking: {start: 50}
  fishing: {start: 50}
trade:
  gather: pick_wheat
  make: [sack_of_flour, open_flour, dough, bread_loaf]
  sell: bread_loaf
rules:
  shed_pitchers: {priority: 3, activity: making, do: discard, with: {goods: empty_pitcher}}
  stock_up_on_skillets:
    {priority: 4, activity: selling, when: pack.skillet == 0, do: shop, with: {goods: skillet, count: 20}}
