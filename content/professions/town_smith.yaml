about: Keeps a forge in town, buys his iron from miners, and digs his own only when they bring none.
uses: [survival, dealing, talk, smithing, errands, manners, hard_times, days, ambitions]
earns: 2500
skills:
  blacksmithy: {start: 50}
  mining: {start: 50}
params:
  livelihood: digging_tool
  forge_above: 100
  spare_ingots: 0
  pocket_money: 1200
  bank_above: 6000
rules:
  smelt_his_own: {priority: 2, activity: crafting, when: me.load > 85% && pack.ore > 0, do: smelt_ore}
  buy_picks: {priority: 4, activity: selling, when: pack.digging_tool == 0, do: shop, with: {goods: digging_tool, count: 4}}
  dig_when_short: {priority: 6, activity: mining, when: me.load < 100%, do: mine_ore}
  wait_for_iron: {priority: 9, do: rest}
