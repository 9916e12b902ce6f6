about: Rules for being a player's companion, who follows, stays, guards, heals and goes home when told to.
params:
  fee: {value: 0, about: What he asks in gold for each spell of service. With 0 he comes along for nothing}
  serves_for: {value: 1h, about: How long a spell of service lasts}
  waits_for: {value: 5m, about: "How long he waits for a player whom he has lost, unless he was told to stay"}
  mends_below: {value: 80%, about: "Told to heal, he tends the player below this much health"}
memory:
  order: {type: text, about: "What he was last told: follow, stay, guard or heal"}
  outings: {type: number, per: person, about: How often he has gone with this person}
rules:
  take_an_order:
    about: An order is a short line, or one with his name in it. The rest is the player's talk with others.
    priority: 1
    on: heard
    when: >-
      serves(event.source) && (event.names_me || size(event.text) < 20) && !event.text.has_word('not')
      && ['orders_to_follow', 'orders_to_stay', 'orders_to_guard', 'orders_to_heal', 'orders_home']
      .exists(order, event.text.has_word(order))
    expires: 20s
    meanwhile: true
    back_off: false
    do: take_an_order
  refuse_a_second_master:
    priority: 1
    on: heard
    when: >-
      me.in_service && !serves(event.source) && is_player(event.source) && !is_member(event.source) && event.names_me
      && ['hires', 'orders_to_follow', 'orders_to_stay', 'orders_to_guard', 'orders_to_heal', 'orders_home']
      .exists(order, event.text.has_word(order))
    expires: 20s
    meanwhile: true
    do: refuse_a_second_master
  agree_terms:
    priority: 1
    on: heard
    when: >-
      event.text.has_word('hires') && !event.text.has_word('not') && is_player(event.source) && !is_member(event.source)
      && (event.names_me || event.source.distance < 4) && (!me.in_service || serves(event.source) && params.fee > 0)
    expires: 20s
    meanwhile: true
    back_off: false
    do: agree_terms
    with: {guest: event.source}
  part_ways:
    priority: 2
    when: >-
      me.in_service
      && (employer.time_left == 0 || employer.unseen_for > params.waits_for && memory.order != 'stay')
    do: part_ways
  mend_the_employer:
    priority: 2
    interrupt: true
    when: >-
      me.in_service && memory.order == 'heal' && present(employer.person) && !me.dead
      && health(employer.person) < params.mends_below && health(employer.person) > 0
    cooldown: 2s
    do: mend_someone
    with: {patient: employer.person}
  fight_for_the_employer:
    about: Told to guard, he takes on what comes near. Under any other order he only fights what has attacked him.
    priority: 2
    interrupt: true
    when: >-
      me.in_service && nearby.hostiles.exists(foe, lawful(foe) && !serves(foe) && danger(foe) < 100%
      && (attacked_me(foe) && foe.distance < 5 || memory.order == 'guard' && foe.distance < 10))
    do: fight
    with: {foe: "nearby.hostiles.filter(foe, lawful(foe) && !serves(foe) && danger(foe) < 100%)[0]"}
  attend_the_employer: {priority: 3, interrupt: true, when: me.in_service, back_off: false, do: attend}
