about: Rules for buying from players what the persona `buys`.
comes_with: [buys]
rules:
  buy_from_a_player:
    priority: 1
    on: trade_offered
    when: offers_goods(event.source) && !is_member(event.source) && !ignored(event.source)
    expires: 30s
    meanwhile: true
    back_off: false
    do: buy_goods_offered
  answer_a_seller:
    priority: 1
    on: heard
    when: >-
      is_player(event.source) && !is_member(event.source) && !event.is_answered
      && (event.names_me || event.source.distance < 4)
      && (event.text.has_word('offers_to_sell') || mentions_what_it_buys(event.text) && !mentions_wares(event.text))
    expires: 20s
    meanwhile: true
    cooldown: 2s
    do: name_a_bid
