# Hiding, locks and traps, and the easiest kind of treasure map, as ServUO has them in Endless Journey.
skills:
  hiding: {number: 21, stats: [dexterity, intelligence], on_demand: true}
  lockpicking: {number: 24, stats: [dexterity, intelligence], on_demand: true}
  remove_trap: {number: 48, stats: [dexterity, intelligence], on_demand: true}

items:
  treasure_map_chest: {graphics: [0xA306, 0xA304, 0xA308], holds_things: true, properties: {locked: 1, trapped: 1}, trap: [10, 30]}
  bag_of_gems: {graphics: [0xA333], weight: 2, holds_things: true}  # the server puts the gold in one

interactions:
  hiding:
    on_demand: true
    use: hiding
    check: [0, 100]
    effects: {state: hidden}
    waits: [10s, 10s]
    messages: {done: hidden_well, missed: not_hidden, in_a_fight: cannot_hide_now, too_soon: skill_too_soon}
  # A treasure map looks just like a blank one. In the simulator, it is one that has the properties `x` and `y`.
  open_treasure_map:
    on_demand: true
    use: treasure_map
    effects: {sets: {decoded: 1}, shows_pin: true}
    messages: {done: treasure_is_marked}
  dig_for_treasure:
    on_demand: true
    use: treasure_map
    entry: 3006148
    on: pin
    within: 3  # the server allows 6
    carrying: digging_tool
    only_if: {decoded: 1, dug: 0}
    takes: 25s
    effects:
      sets: {dug: 1}
      chest:
        item: treasure_map_chest
        holds: {gold_coin: 10000}  # the least. There can be four times as much, and other things
        guardians: {kinds: [mongbat, ratman, headless_one, skeleton, zombie], count: 4}
    messages: {prompt: where_to_dig, empty: no_treasure_here, in_the_way: treasure_is_covered, moved_away: digging_stopped}
  pick_lock:
    on_demand: true
    use: lockpick
    on: treasure_map_chest
    within: 1
    only_if: {locked: 1}
    takes: 200ms
    skill: lockpicking
    check: [-5, 45]
    needs_skill: 5
    breaks: 25%
    effects: {sets: {locked: 0}}
    messages:
      {prompt: what_to_pick, done: lock_picked, missed: lock_not_picked, too_hard: lock_too_hard, pointless: not_locked,
       wrong_target: cannot_be_unlocked, guarded: still_guarded}
  disarm_trap:
    on_demand: true
    use: remove_trap
    on: treasure_map_chest
    only_if: {locked: 0, trapped: 1}
    needs_skill: 100  # the server lets anyone try, and each failure brings a far worse guardian
    takes: 10s
    waits: [0s, 0s]
    effects: {sets: {trapped: 0}}
    messages: {prompt: which_trap, done: trap_disarmed, pointless: no_trap_to_reach, too_soon: skill_too_soon}

messages:
  hidden_well: {numbers: [501240], texts: [hidden yourself well]}
  not_hidden: {numbers: [501241], texts: [seem to hide here]}
  cannot_hide_now: {numbers: [501237], texts: [hide right now]}
  treasure_is_marked: {numbers: [503017]}
  no_treasure_here: {numbers: [503032, 503035], texts: [dig and dig]}
  treasure_is_covered: {numbers: [503030, 503021, 503024]}
  digging_stopped: {numbers: [503023]}
  what_to_pick: {numbers: [502068]}
  lock_picked: {numbers: [502076], texts: [lock quickly yields]}
  lock_not_picked: {numbers: [502075], texts: [unable to pick]}
  lock_too_hard: {numbers: [502072, 502073]}
  not_locked: {numbers: [502069]}
  cannot_be_unlocked: {numbers: [501666]}
  still_guarded: {numbers: [1115991]}
  which_trap: {numbers: [502368]}
  trap_disarmed: {numbers: [1159009, 502377]}
  no_trap_to_reach: {numbers: [502373, 501283]}
