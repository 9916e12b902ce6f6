about: Picking a hunting ground, working it, and selling the meat. It goes with `fighting`.
params:
  bravery: {value: 60%, range: [20%, 100%], about: The share of his health that he will pay for a kill}
  patience: {value: 5m, range: [1m, 20m], about: How long a ground may be barren before he steps down}
  full_bag: {value: 60, range: [10, 200], about: With this much meat he goes to sell}
memory:
  ground: {type: place}
  barren: {type: number, about: Time hunted since the last spoils}
  ceiling: {type: number, start: 1000000, about: He takes only grounds that pay less than this}
  prowess_then: {type: number, about: His prowess when he last stepped down}
rules:
  sell_meat:
    priority: 4
    activity: selling
    when: pack.meat >= params.full_bag || pack.meat > 0 && me.load > 85%
    do: sell_goods
    with: {goods: meat, keep: 0}
  sell_leather:
    priority: 4
    activity: selling
    when: knows_a(tanner) && pack.leather > 20 && (me.load > 85% || since(sell_meat) < 1m)
    do: sell_goods
    with: {goods: leather, keep: 0}
  sell_spare_weapons:
    about: Weapons from corpses. He keeps the two that he likes best.
    priority: 4
    activity: selling
    when: pack.weapon > 4
    do: sell_goods
    with: {goods: weapon, keep: 2}
  drop_rubbish: {priority: 4, do: discard, with: {goods: flotsam}}
  drop_clutter: {priority: 4, when: weight_of(trimmings) > 10, do: discard, with: {goods: trimmings}}
  step_down: {priority: 4, when: known(memory.ground) && memory.barren >= params.patience, do: give_up_the_ground}
  leave_a_deadly_ground:
    about: He has fled from it, or has lost gear or reagents since he chose it.
    priority: 4
    when: danger(memory.ground) > params.bravery * 1.5 || feared(memory.ground) && since(leave_a_deadly_ground) > 10m
    do: leave_the_ground
  climb_back:
    priority: 4
    when: >-
      memory.ceiling < 1000000 && (me.prowess > memory.prowess_then * 1.1 || since(step_down) > 45m
      || !places.hunting_ground.exists(it, danger(it) < params.bravery && reward(it) < memory.ceiling))
    do: lift_the_ceiling
  find_a_lower_ground:
    about: One notch down, so the best of what is left.
    priority: 4
    when: "!known(memory.ground) && memory.ceiling < 1000000"
    choose:
      {from: places.hunting_ground, where: danger(it) < params.bravery && reward(it) < memory.ceiling, score: reward(it),
       best: true, remember: ground}
  find_a_teacher:
    about: The cheapest ground on which his weapon's skill still rises, of those that he can survive.
    priority: 4
    when: known(memory.ground) && !teaches(memory.ground) && owned(params.weapon) > 0 && skill.magery == 0
    choose:
      from: places.hunting_ground
      where: teaches(it) && danger(it) < params.bravery && reward(it) < memory.ceiling
      score: -danger(it)
      best: true
      remember: ground
  draw_a_ground:
    about: Lots are drawn, so that hunters spread out. With a ground in hand, only real improvements take part.
    priority: 4
    choose:
      from: places.hunting_ground
      where: >-
        danger(it) < params.bravery && reward(it) < memory.ceiling
        && (!known(memory.ground) || reward(it) > reward(memory.ground) * 1.2 && (teaches(it) || !teaches(memory.ground)))
      score: reward(it)
      remember: ground
      keep_until: held > 15m
  hunt: {priority: 5, activity: hunting, when: me.load < 90%, do: stalk}
