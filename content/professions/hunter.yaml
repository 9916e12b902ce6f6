about: Hunts game and monsters with a sword, and sells meat and leather.
uses: [survival, dealing, talk, fighting, hunting, errands, manners, hard_times, leisure, days, ambitions]
earns: 2000
skills:
  swords: {start: 50}
  tactics: {start: 30}
  healing: {start: 40}
params:
  livelihood: sword
  bank_above: 2000
rules:
  buy_a_tunic:
    priority: 4
    activity: selling
    when: owned(leather_tunic) == 0 && since(sell_leather) < 20s
    do: shop
    with: {goods: leather_tunic, count: 1}
