about: Rules for trading with other members of a population, and with players if the persona has `wares`.
params:
  cry: {value: "Fine goods, for coin!", type: text, about: What he shouts to advertise his wares}
rules:
  take_a_delivery: {priority: 1, on: heard, when: brings_goods(event.source), expires: 25s, meanwhile: true, do: pay_for_a_delivery}
  serve_a_customer:
    priority: 1
    on: trade_offered
    when: known(quoted(event.source))
    expires: 30s
    meanwhile: true
    do: serve
  quote_a_price:
    priority: 1
    on: heard
    when: >-
      known(wares.list) && is_player(event.source) && !is_member(event.source) && !ignored(event.source)
      && (event.names_me || event.source.distance < 4) && known(ware_named_in(event.text))
    expires: 20s
    meanwhile: true
    cooldown: 2s
    do: name_a_price
  list_the_wares:
    priority: 1
    on: heard
    when: >-
      known(wares.list) && is_player(event.source) && !is_member(event.source) && !known(ware_named_in(event.text))
      && (event.names_me || event.source.distance < 4)
      && ['buy', 'sell', 'sale', 'wares', 'price', 'how much'].exists(word, event.text.has_word(word))
    expires: 20s
    meanwhile: true
    cooldown: 5s
    do: speak
    with: {line: "'I have ' + wares.list"}
  deliver_to_a_member: {priority: 3, activity: selling, when: market.has_a_buyer && me.load <= 100%, do: make_a_delivery}
  cry_the_wares:
    priority: 3
    when: known(wares.list) && nearby.players.exists(who, !is_member(who) && who.distance < 10)
    cooldown: 3m
    do: speak
    with: {line: "params.cry + ' ' + wares.list"}
