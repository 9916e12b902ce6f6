about: Hunts game with a bow, and sells the meat.
uses: [survival, dealing, talk, fighting, hunting, errands, manners, hard_times, leisure, days, ambitions]
earns: 2000
skills:
  archery: {start: 50}
  healing: {start: 40}
  anatomy: {start: 30}
params:
  livelihood: bow
  weapon: bow
  bank_above: 2000
rules:
  fill_the_quiver:
    priority: 4
    activity: selling
    when: pack.arrow < 30 || pack.arrow < 150 && since(sell_meat) < 1m
    do: shop
    with: {goods: arrow, count: 250}
