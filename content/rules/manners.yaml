about: Getting on with players. A persona's own words go in the params.
params:
  greeting: {value: Good day., type: text, about: The answer to a greeting}
  remark: {value: Fine weather., type: text, about: What is said now and then when someone is near}
  joins_parties: {value: false, about: Whether an invitation is accepted}
rules:
  refuse_a_trade: {priority: 1, on: trade_offered, expires: 2m, meanwhile: true, do: refuse_trade}
  answer_an_invitation:
    priority: 1
    on: invited
    expires: 25s
    meanwhile: true
    do: answer_invitation
    with: {welcome: "is_member(event.source) ? party.welcome : params.joins_parties"}
  return_a_greeting:
    priority: 1
    on: heard
    when: event.text.startsWith('hail') || event.text.startsWith('hello')
    meanwhile: true
    cooldown: 1m
    do: speak
    with: {line: params.greeting}
  stay_with_the_party: {priority: 4, when: me.in_party && !party.is_mine, do: keep_company}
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
    when: since(pass_a_remark) > 20m && nearby.players.exists(who, who.distance < 6)
    do: speak
    with: {line: params.remark}
