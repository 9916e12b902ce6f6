about: Tames wild animals for practice, keeps a few, and lives on what they kill.
uses: [survival, dealing, talk, errands, manners, days, ambitions]
earns: 600
skills:
  animal_taming: {start: 50}
  animal_lore: {start: 50}
params:
  bank_above: 2000
  pack_size: {value: 2, range: [1, 4], about: How many animals she keeps}
rules:
  call_on_the_pets:
    priority: 2
    activity: hunting
    interrupt: true
    when: size(nearby.pets) > 0 && nearby.hostiles.exists(foe, foe.distance < 5 && lawful(foe))
    do: set_the_pets_on
    with: {foe: "nearby.hostiles.filter(foe, lawful(foe))[0]"}
  let_one_go:
    priority: 3
    activity: taming
    when: size(nearby.pets) > params.pack_size
    do: let_go
    with: {pet: "nearby.pets[0]"}
  take_spoils: {priority: 4, activity: hunting, when: size(nearby.kills) > 0 && me.load < 95%, do: take_spoils}
  sell_meat: {priority: 4, activity: selling, when: pack.meat >= 40, do: sell_goods, with: {goods: meat, keep: 0}}
  cull:
    about: Taming the same animal twice does not raise the skill, so she lets one go to make room for a new one.
    priority: 4
    activity: hunting
    when: since(let_one_go) < 15s && size(nearby.pets) > 0 && nearby.creatures.exists(prey, prey.distance < 6 && lawful(prey))
    cooldown: 20s
    do: set_the_pets_on
    with: {foe: "nearby.creatures.filter(prey, lawful(prey))[0]"}
  tame: {priority: 5, activity: taming, do: work_at, with: {job: tame}}
  wait_for_work: {priority: 9, do: rest}
