trade:
  currency: gold_coin
  buy_label: 3006103
  sell_label: 3006104
  menu_reach: 8
  by_speech: {buy: {say: buy, keyword: 0x171}, sell: {say: sell, keyword: 0x177}, reach: 1}
  reply_reach: 10
  stray: 5
  most_entries: 99
  restock: 60m
  least_stock: 20
  most_stock: 999
  commodity_pays: 75%
  price_step: 1000
  least_price: 2
  exceptional_bonus: 25%
  messages: {too_poor: too_poor, nothing_bought: bought_nothing, nothing_to_sell: nothing_to_sell}

banking:
  vendor: banker
  reach: 12
  box: bank_box
  most_withdrawn: 60000
  open: {say: bank, keyword: 2}
  balance: {say: balance, keyword: 1}
  withdraw: {say: withdraw, keyword: 0}
  messages: {deposited: gold_deposited, balance: bank_balance, withdrawn: gold_withdrawn, too_little: balance_too_low}
