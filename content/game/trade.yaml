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
      wooden_shield: 15
      quarter_staff: 9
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
      heal_potion: {price: 15, stock: 500, commodity: true}
    buys: {bandage: 3, heal_potion: 11}
  weaponsmith:
    title: the weaponsmith
    sells:
      hatchet: {price: 25}
      katana: {price: 33}
      longsword: {price: 55}
    buys: {hatchet: 13, katana: 16, longsword: 27, dagger: 10, mace: 14, quarter_staff: 9}
  carpenter:
    title: the carpenter
    sells:
      board: {price: 3, stock: 500, commodity: true}
      saw: {price: 15}
      lute: {price: 21}
      drums: {price: 21}
    buys: {board: 2, log: 1, saw: 9, cushioned_chair: 12, wooden_shield: 15, quarter_staff: 9}
  tailor:
    title: the tailor
    sells:
      cloth: {price: 2, stock: 500, commodity: true}
      sewing_kit: {price: 3}
      scissors: {price: 11}
    buys: {cloth: 1, fancy_dress: 12, sewing_kit: 1, scissors: 6}
  tanner:
    title: the tanner
    sells:
      leather: {price: 6, stock: 500, commodity: true}
      leather_gloves: {price: 31}
      leather_sleeves: {price: 37}
      leather_tunic: {price: 47}
      skinning_knife: {price: 15}
    buys: {leather: 4, leather_gloves: 15, leather_sleeves: 18, leather_tunic: 23, studded_gloves: 39}
  fur_trader:
    title: the furtrader
    sells:
      hides: {price: 3, stock: 500, commodity: true}
    buys: {hides: 2}
  butcher:
    title: the butcher
    sells:
      raw_ribs: {price: 16, stock: 500, commodity: true}
      skinning_knife: {price: 13}
    buys: {raw_ribs: 12, skinning_knife: 7}
  fisherman:
    title: the fisher
    sells:
      raw_fish_steak: {price: 3, stock: 500, commodity: true}
      fishing_pole: {price: 15}
    buys: {raw_fish_steak: 2, plain_fish: 4, fishing_pole: 7}
  cook:
    title: the cook
    sells:
      skillet: {price: 3}
    buys: {skillet: 1}
  mage:
    title: the mage
    sells:
      black_pearl: {price: 5, stock: 20}
      blood_moss: {price: 5, stock: 20}
      garlic: {price: 3, stock: 20}
      ginseng: {price: 3, stock: 20}
      mandrake_root: {price: 3, stock: 20}
      nightshade: {price: 3, stock: 20}
      sulfurous_ash: {price: 3, stock: 20}
      spiders_silk: {price: 3, stock: 20}
    buys: {black_pearl: 3, garlic: 2, ginseng: 2, mandrake_root: 2, nightshade: 2, sulfurous_ash: 2, spiders_silk: 2}
  bard:
    title: the bard
    sells:
      lute: {price: 21, stock: 10}
      drums: {price: 21, stock: 10}
      tambourine: {price: 21, stock: 10}
      lap_harp: {price: 21, stock: 10}
    buys: {lute: 10, drums: 10, tambourine: 10, lap_harp: 10, harp: 10}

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
