about: Follows one companion about, and bandages anyone nearby who is hurt.
uses: [survival, talk, manners, leisure, days]
pastimes: [tending]                  # counts as time off, because she is not meant to earn
skills:
  healing: {start: 50}
  anatomy: {start: 50}
params:
  companion: {value: Ash, type: text, about: The name of the one whom she follows}
memory:
  ground: {type: place}
rules:
  tend_the_wounded:
    priority: 3
    activity: tending
    interrupt: true
    when: nearby.players.exists(who, health(who) < 90% && health(who) > 0 && who.distance < 8 && !lawful(who))
    do: bandage_someone
    with: {patient: "nearby.players.filter(who, health(who) < 90% && health(who) > 0 && !lawful(who))[0]"}
  restock_bandages:
    priority: 4
    activity: tending
    when: pack.bandage < 25 && places.healer.exists(shop, shop.distance < 40) || pack.bandage == 0
    do: shop
    with: {goods: bandage, count: 100}
  follow_the_companion:
    priority: 4
    activity: tending
    when: nearby.players.exists(who, who.name == params.companion)
    do: keep_up_with
    with: {friend: "nearby.players.filter(who, who.name == params.companion)[0]"}
  look_for_the_companion:
    priority: 5
    activity: tending
    choose: {from: places.hunting_ground, where: "!feared(it)", remember: ground}
    do: look_for
    with: {spot: memory.ground, who: params.companion}
