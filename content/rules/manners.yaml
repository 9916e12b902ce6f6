about: Rules for being polite to players. To give a persona its own lines, set these params in its file.
params:
  greeting: {value: Good day., type: text, about: The answer to a greeting}
  remark: {value: Fine weather., type: text, about: What he says now and then when someone is near}
  excuse: {value: "Another time, friend.", type: text, about: His reply when there is no language model}
  joins_parties: {value: false, about: Whether he accepts invitations to a party}
  remarks_every: {value: 20m, about: How long he keeps quiet between remarks}
rules:
  refuse_a_trade:
    priority: 1
    on: trade_offered
    when: trades_in_vain(event.source) && !is_member(event.source) && !known(quoted(event.source))
    expires: 2m
    meanwhile: true
    do: refuse_trade
  answer_a_creditor:
    about: Someone who has paid, and still waits for the goods, need only speak to him.
    priority: 1
    on: heard
    when: >-
      known(owed(event.source)) && !is_member(event.source) && !event.is_answered
      && (event.names_me || event.source.distance < 4)
    expires: 20s
    meanwhile: true
    cooldown: 3s
    back_off: false
    do: answer_a_creditor
  answer_an_invitation:
    priority: 1
    on: invited
    when: is_member(event.source) || !params.joins_parties
    expires: 25s
    meanwhile: true
    do: answer_invitation
    with: {welcome: is_member(event.source) && party.welcome}
  weigh_an_invitation:
    priority: 1
    on: invited
    when: "!is_member(event.source) && params.joins_parties"
    meanwhile: true
    ask:
      question: A stranger asks you to join their party. Do you go along?
      tier: large
      facts: [me.hits, me.max_hits, me.load, grudge(event.source)]
      answers:
        go: {do: answer_invitation, with: {welcome: true}}
        stay: {do: answer_invitation, with: {welcome: false}}
      default: go
  return_a_greeting:
    about: He answers each player once a minute, and his fellow members once a minute between them.
    priority: 1
    on: heard
    when: >-
      event.text.starts_with_word('greets') && !event.names_me && !is_staff(event.source)
      && (since(return_a_greeting) >= 1m || !is_member(event.source) && last_met(event.source) >= 1m)
    meanwhile: true
    cooldown: 2s
    do: converse
    with: {line: "has_met(event.source) ? '<well_met_again>' : params.greeting"}
  chat:
    about: He talks with a player who says his name or is already talking with him, unless another rule has answered.
    priority: 1
    on: heard
    when: >-
      is_player(event.source) && !is_member(event.source) && !is_staff(event.source) && !event.is_answered
      && !known(owed(event.source))
      && (event.names_me || talking_with(event.source) && !event.text.starts_with_word('greets'))
    expires: 20s
    meanwhile: true
    cooldown: 3s
    do: converse
    with: {line: "event.text.starts_with_word('greets')
      ? (has_met(event.source) ? '<well_met_again>' : params.greeting) : params.excuse"}
  stay_with_the_party: {priority: 4, interrupt: true, when: me.in_party && !party.is_mine, do: keep_company}
  break_up_the_party: {priority: 4, when: party.time_is_up, do: break_up}
  gather_a_party:
    priority: 4
    when: >-
      party.wanted > party.size && (party.is_mine || !me.in_party) && since(break_up_the_party) > 1h
      && nearby.players.exists(who, is_member(who) && who.distance < 10)
    cooldown: 2m
    do: invite_a_member
  pass_a_remark:
    priority: 4
    when: since(pass_a_remark) > params.remarks_every && nearby.players.exists(who, who.distance < 6)
    ask:
      question: Someone is standing near you. Do you pass the time of day?
      facts: [me.load > 80%, me.in_party, size(nearby.players) > 5]
      answers:
        speak: {do: speak, with: {line: params.remark}}
        keep_quiet: {}
      default: speak
