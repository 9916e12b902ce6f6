about: Rules for putting gold in the bank and keeping a supply of bandages.
params:
  pocket_money: {value: 300, range: [0, 2000], about: How much gold he keeps in his backpack}
  bank_above: {value: 4000, range: [500, 50000], about: With more gold than this he goes to the bank first}
  poor_price: {value: 70%, about: He tries other shops first once a vendor pays less than this share of the usual price}
rules:
  draw_pocket_money:
    about: In older eras, vendors do not take small payments from the bank, so he needs coins with him.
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
    about: He goes when he has enough to be worth the walk, or when a bank is near anyway.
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
