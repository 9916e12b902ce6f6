about: Rules for fighting back when that is legal, looting, and keeping up gear and bandages.
params:
  weapon: {value: sword, type: item, about: What he likes to fight with}
  vengeful: {value: false, about: Whether he goes back to wait for a player who attacked him}
rules:
  drink_a_potion: {priority: 1, meanwhile: true, when: me.hits < me.max_hits * 40%, cooldown: 4s, do: drink}
  bind_wounds: {priority: 1, meanwhile: true, when: me.hits < me.max_hits * 65%, cooldown: 9s, do: bind_wounds}
  back_away:
    about: He backs away from a crowd, or from an enemy that he cannot beat with the health that he has left.
    priority: 2
    interrupt: true
    back_off: false
    when: >-
      size(nearby.hostiles.filter(foe, foe.distance < 4)) > 2
      || nearby.hostiles.exists(foe, foe.distance < 6 && !is_player(foe) && danger(foe) > 1.2 * me.hits / me.max_hits)
    do: give_ground
  think_twice:
    about: He thinks about running well before he is so badly hurt that `flee` takes over.
    priority: 2
    interrupt: true
    when: me.hits < me.max_hits * 50% && size(nearby.hostiles) > 0
    cooldown: 2m
    ask:
      question: You are badly hurt, and the fight goes on. Do you run?
      facts: [size(nearby.hostiles), pack.bandage > 0]
      answers: {run: run_away, fight_on: {}}
      default: fight_on
      deadline: 4s
  wield_the_best:
    about: If he is holding a tool, he keeps it in hand until a fight is near.
    priority: 2
    when: known(upgrade(params.weapon)) && (!me.holds_a_tool || nearby.hostiles.exists(foe, foe.distance < 5))
    do: put_on
    with: {gear: upgrade(params.weapon)}
  fight_back:
    priority: 3
    activity: hunting
    interrupt: true
    when: nearby.hostiles.exists(foe, foe.distance < 5 && lawful(foe))
    do: fight
    with: {foe: "nearby.hostiles.filter(foe, lawful(foe))[0]"}
  take_spoils: {priority: 4, activity: hunting, when: size(nearby.kills) > 0 && me.load < 95%, do: take_spoils}
  wear_the_best: {priority: 4, when: known(upgrade(armour)), do: put_on, with: {gear: upgrade(armour)}}
  catch_breath:
    priority: 4
    activity: hunting
    when: me.hits < me.max_hits * 70% && !me.dead
    until: me.hits > me.max_hits * 90%
    do: recover
  seek_revenge:
    priority: 4
    when: params.vengeful && assault.ago > 3m && assault.ago < 30m
    cooldown: 30m
    do: lie_in_wait
  restock_bandages:
    priority: 4
    activity: selling
    when: skill.healing > 0 && pack.bandage < 8 && can_afford(bandage, 30)
    do: shop
    with: {goods: bandage, count: 50}
  buy_potions:
    priority: 4
    activity: selling
    when: pack.heal_potion == 0 && since(restock_bandages) < 20s
    do: shop
    with: {goods: heal_potion, count: 5}
  shed_bottles: {priority: 4, when: pack.empty_bottle > 4, do: discard, with: {goods: empty_bottle}}
  tend_a_companion:
    priority: 3
    interrupt: true
    when: me.in_party && pack.bandage > 0 && nearby.party.exists(who, health(who) < 60% && health(who) > 0)
    cooldown: 10s
    do: bandage_someone
    with: {patient: "nearby.party.filter(who, health(who) < 60% && health(who) > 0)[0]"}
  stand_by_a_companion:
    about: He joins in against creatures that start fights, and against any that the party is already fighting.
    priority: 3
    activity: hunting
    interrupt: true
    when: >-
      me.in_party && !party.is_mine && size(nearby.party) > 0
      && nearby.creatures.exists(foe, foe.distance < 10 && lawful(foe) && (hostile(foe) || health(foe) < 100%) && danger(foe) < 100%)
    do: fight
    with: {foe: "nearby.creatures.filter(foe, lawful(foe) && (hostile(foe) || health(foe) < 100%) && danger(foe) < 100%)[0]"}
