about: Rules for talking without a language model. They cover the persona's `topics`, directions and the news.
comes_with: [topics]
params:
  gossips_every: {value: 30m, range: [5m, 3h], about: How often he tells the news without being asked}
rules:
  give_directions:
    priority: 1
    on: heard
    when: >-
      is_player(event.source) && !is_member(event.source) && (event.names_me || event.source.distance < 4)
      && event.text.has_word('asks_the_way') && known(place_named_in(event.text))
    expires: 20s
    meanwhile: true
    cooldown: 3s
    do: point_the_way
    with: {spot: place_named_in(event.text)}
  tell_the_news:
    priority: 1
    on: heard
    when: >-
      is_player(event.source) && !is_member(event.source) && (event.names_me || event.source.distance < 4)
      && event.text.has_word('asks_for_news')
    expires: 20s
    meanwhile: true
    cooldown: 3s
    do: gossip
  talk_of_a_topic:
    priority: 1
    on: heard
    when: is_player(event.source) && (event.names_me || event.source.distance < 4) && known(topic_of(event.text))
    expires: 20s
    meanwhile: true
    cooldown: 3s
    do: hold_forth
  gossip_unasked:
    priority: 4
    when: since(gossip_unasked) > params.gossips_every && nearby.players.exists(who, who.distance < 5) && known(news.kind)
    do: gossip
  greet_an_acquaintance:
    priority: 4
    when: >-
      since(greet_an_acquaintance) > 5m
      && nearby.players.exists(who, who.distance < 5 && has_met(who) && last_met(who) > 30m)
    do: greet_again
    with: {friend: "nearby.players.filter(who, has_met(who) && last_met(who) > 30m)[0]"}
