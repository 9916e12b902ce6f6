about: Looking after the purse and the medicine chest.
params:
  pocket_money: {value: 300, range: [0, 2000], about: The gold that he keeps out of the bank}
  bank_above: {value: 4000, range: [500, 50000], about: More gold than this goes to the bank before other work}
rules:
  draw_pocket_money:
    about: In the older eras, a vendor does not take small sums from the bank.
    priority: 3
    activity: banking
    when: me.spendable < params.pocket_money / 3 && bank.gold > params.pocket_money
    do: draw_gold
    with: {amount: params.pocket_money}
  bank_a_fortune:
    priority: 4
    activity: banking
    when: me.gold > params.bank_above
    do: store
    with: {goods: gold, keep: params.pocket_money}
  bank_takings:
    about: Once there is enough to be worth the walk, or a bank is near.
    priority: 5
    activity: banking
    when: me.gold > params.bank_above * 25% || places.banker.exists(bank, bank.distance < 45)
    do: store
    with: {goods: gold, keep: params.pocket_money}
  buy_bandages:
    priority: 5
    activity: selling
    when: pack.bandage < 3 && since(heal) < 1h
    do: shop
    with: {goods: bandage, count: 10}
