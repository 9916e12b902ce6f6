about: Rules for trading with other members of a population, and with players if the persona has `wares`.
comes_with: [wares, buys, supplies]
params:
  cry: {value: "Fine goods, for coin!", type: text, about: What he shouts to advertise his wares}
  quote_lasts: {value: 3m, about: How long he keeps to a price that he has quoted}
  customer_patience: {value: 25s, about: How long he waits for a customer to open a trade window}
  cheat_shunned_for: {value: 1h, about: How long he ignores a customer who snatched coins back}
  # For a sale to a member that no line under `supplies` arranges:
  deal_markup: {value: 50%, about: "At 0% he asks what a vendor pays him, and at 100% what a vendor charges the buyer"}
  deal_within: {value: 80, about: How many tiles away the buyer may be}
  deal_least_gold: {value: 20, about: He does not walk over for less gold than this}
  deal_when_below: {value: 50%, about: He goes when the buyer is down to this share of what it stocks up to}
rules:
  take_a_delivery:
    priority: 1
    on: heard
    when: brings_goods(event.source)
    expires: 25s
    meanwhile: true
    back_off: false
    do: pay_for_a_delivery
  settle_a_debt:
    priority: 1
    interrupt: true
    when: >-
      size(nearby.creditors) > 0 && !me.trading && !me.dead && !me.pinned && size(nearby.threats) == 0
      && !nearby.hostiles.exists(foe, attacked_me(foe))
    back_off: false
    do: settle_up
    with: {creditor: "nearby.creditors[0]"}
  serve_a_customer:
    priority: 1
    on: trade_offered
    when: known(quoted(event.source)) && me.trading
    expires: 30s
    meanwhile: true
    back_off: false
    do: serve
  quote_a_price:
    priority: 1
    on: heard
    when: >-
      can_fill_order(event.text) && is_player(event.source) && !is_member(event.source) && !ignored(event.source)
      && (event.names_me || event.source.distance < 4) && !event.is_answered && !known(owed(event.source))
    expires: 20s
    meanwhile: true
    cooldown: 2s
    back_off: false
    do: name_a_price
  ask_what_is_wanted:
    about: He asks when the item or the number is in doubt, or he has too few.
    priority: 1
    on: heard
    when: >-
      mentions_wares(event.text) && !can_fill_order(event.text) && is_player(event.source) && !is_member(event.source)
      && (event.names_me || event.source.distance < 4) && !event.is_answered && !known(owed(event.source))
    expires: 20s
    meanwhile: true
    cooldown: 2s
    do: query_the_order
  list_the_wares:
    priority: 1
    on: heard
    when: >-
      known(wares.list) && is_player(event.source) && !is_member(event.source) && !mentions_wares(event.text)
      && (event.names_me || event.source.distance < 4) && !event.is_answered
      && event.text.has_word('asks_for_wares')
    expires: 20s
    meanwhile: true
    cooldown: 5s
    do: speak
    with: {line: "'<lists_the_wares>'"}
  deliver_to_a_member: {priority: 3, activity: selling, when: market.has_a_buyer && me.load <= 100%, do: make_a_delivery}
  cry_the_wares:
    priority: 3
    when: known(wares.list) && nearby.players.exists(who, !is_member(who) && who.distance < 10)
    cooldown: 3m
    do: speak
    with: {line: "translated(params.cry) + ' ' + wares.list"}
