vendors:
  banker:
    title: the banker
  blacksmith:
    title: the blacksmith
    sells:
      iron_ingot: {price: 5, stock: 500, commodity: true}
      tongs: {price: 13, stock: 14}
      pickaxe: {price: 22}
      dagger: {price: 21}
      katana: {price: 33}
    buys:
      iron_ingot: 3
      tongs: 7
      pickaxe: 11
      dagger: 10
      mace: 14
      longsword: 27
      katana: 16
      buckler: 25
      metal_shield: 60
      metal_kite_shield: 62
      heater_shield: 115
  tinker:
    title: the tinker
    sells:
      iron_ingot: {price: 5, stock: 500, commodity: true}
      shovel: {price: 12}
      pickaxe: {price: 25}
      tongs: {price: 13, stock: 14}
      tinker_kit: {price: 7}
    buys: {iron_ingot: 3, shovel: 6, pickaxe: 16, tongs: 7, tinker_tools: 3}
  healer:
    title: the healer
    sells:
      bandage: {price: 5, stock: 500, commodity: true}
    buys: {bandage: 3}

trade:
  currency: gold_coin
  buy_label: 3006103
  sell_label: 3006104
  menu_reach: 8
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
