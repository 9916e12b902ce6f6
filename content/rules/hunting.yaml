about: Rules for picking a hunting ground, hunting there and selling the meat. Put `fighting` under `uses` too.
params:
  bravery: {value: 60%, range: [20%, 100%], about: How much of his health he will risk for one kill}
  patience: {value: 5m, range: [1m, 20m], about: How long he hunts with no loot before he moves on}
  full_bag: {value: 60, range: [10, 200], about: With this much meat he goes to sell}
memory:
  ground: {type: place}
  barren: {type: number, about: How long he has hunted since he last got loot}
  ceiling: {type: number, start: 1000000, about: He picks only grounds that pay less than this}
  prowess_then: {type: number, about: How well he fought when he last gave up on a ground}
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
  bank_leather:
    about: With no tanner in reach, it would fill his backpack until he could not hunt.
    priority: 4
    activity: banking
    when: me.load > 85% && !knows_a(tanner)
    do: store
    with: {goods: leather, keep: 0}
  sell_spare_weapons:
    about: He sells the weapons that he has looted, and keeps the two that he likes best.
    priority: 4
    activity: selling
    when: pack.weapon > 4
    do: sell_goods
    with: {goods: weapon, keep: 2}
  drop_rubbish: {priority: 4, do: discard, with: {goods: flotsam}}
  drop_clutter: {priority: 4, when: weight_of(trimmings) > 10, do: discard, with: {goods: trimmings}}
  step_down: {priority: 4, when: known(memory.ground) && memory.barren >= params.patience, do: give_up_the_ground}
  leave_a_deadly_ground:
    about: The ground has become too risky, because he has fled from it or has lost gear or reagents since he chose it.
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
    about: After giving up on a ground, he picks the best of those that pay less.
    priority: 4
    when: "!known(memory.ground) && memory.ceiling < 1000000"
    choose:
      {from: places.hunting_ground, where: danger(it) < params.bravery && reward(it) < memory.ceiling, score: reward(it),
       best: true, remember: ground}
  find_a_teacher:
    about: He picks the least dangerous ground that still raises his weapon skill, as long as he can survive there.
    priority: 4
    when: known(memory.ground) && !teaches(memory.ground) && owned(params.weapon) > 0 && skill.magery == 0
    choose:
      from: places.hunting_ground
      where: teaches(it) && danger(it) < params.bravery && reward(it) < memory.ceiling
      score: -danger(it)
      best: true
      remember: ground
  draw_a_ground:
    about: >-
      The pick is partly random, so that hunters spread out. Once he has a ground, he considers only clearly better
      ones.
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
