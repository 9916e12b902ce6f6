about: Sees the sights, talks to whoever is there, joins any party, and hunts to pay for it all.
uses: [survival, for_hire, dealing, talk, fighting, hunting, errands, manners, hard_times, leisure, days, ambitions]
earns: 1000
skills:
  swords: {start: 50}
  healing: {start: 40}
  anatomy: {start: 30}
params:
  livelihood: sword
  bank_above: 2000
  joins_parties: true
memory:
  next_sight: {type: place}
ambitions:
  save_for_a_horse:
    means: Spend your savings on a horse.
    when: bank.gold > 3000 && !me.riding && !has_pet(horse)
    do: buy_a_horse
rules:
  tell_of_travels:
    priority: 1
    on: heard
    when: event.text.has_word('where') && is_player(event.source) && event.source.distance < 6 && !event.is_answered
    meanwhile: true
    cooldown: 30s
    do: tell_of_travels
  explore:
    priority: 5
    activity: exploring
    choose:
      {from: places.sight, where: it.distance > 20, remember: next_sight, keep_until: it.distance < 6}
    do: see_the_sight
    with: {spot: memory.next_sight}
