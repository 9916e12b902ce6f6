about: Rules for staying alive. They are more urgent than any work.
params:
  danger_below: {value: 30%, range: [10%, 70%], about: Below this much health he runs away or heals}
  healed_at: {value: 70%, range: [40%, 100%], about: With this much health he goes back to work}
  fear_after_flight: {value: 1h, about: How long he keeps away from a spot that he has run from}
  fear_after_death: {value: 2h, about: How long he keeps away from a spot where he has died}
  trifling_harm: {value: 25%, about: He does not count monsters as threats if they would cost less of his health than this}
  grudge_lasts: {value: 1h, about: How long he holds an attack against a person}
rules:
  return_to_life:
    priority: 0
    interrupt: true
    when: me.dead
    do: find_a_healer
  flee:
    priority: 0
    interrupt: true
    back_off: false
    when: >-
      me.hits < me.max_hits * params.danger_below && size(nearby.hostiles) > 0
      || nearby.monsters.exists(foe, foe.distance < 8 && danger(foe) > 200%)
    do: run_away
  make_for_safety:
    about: He gets to safety first, because a character's body stays in the world for five minutes after it logs out.
    priority: 1
    on: stopping
    expires: 1h
    interrupt: true
    when: "!me.guarded && !me.dead"
    do: reach_the_guards
  own_up_to_staff:
    priority: 1
    on: heard
    when: is_staff(event.source) && (event.names_me || event.source.distance < 8)
    expires: 30s
    meanwhile: true
    cooldown: 5s
    do: own_up
  shed_a_crushing_load:
    priority: 1
    interrupt: true
    when: me.pinned && known(me.heaviest)
    do: shed_the_load
    with: {goods: me.heaviest}
  heal:
    priority: 1
    interrupt: true
    back_off: false
    when: me.hits < me.max_hits * params.danger_below && !me.dead
    until: me.hits >= me.max_hits * params.healed_at || me.dead
    do: recover
  take_a_cure: {priority: 1, meanwhile: true, when: me.poisoned && pack.cure_potion > 0, cooldown: 3s, do: take_a_cure}
  haunt: {about: A ghost can do no work., priority: 1, when: me.dead, do: rest}
  go_back_for_the_pets: {priority: 2, interrupt: true, when: me.pet_astray, do: go_back_for_the_pets}
  fetch_belongings:
    about: A new player with Young status keeps everything on dying, and so still has gold.
    priority: 2
    when: since(return_to_life) < 10m && me.gold == 0
    cooldown: 3m
    do: fetch_belongings
