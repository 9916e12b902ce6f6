# These values are for a human character on Trammel, on ServUO with its standard settings (Endless Journey).
server:
  action_delay: 500ms
  lag: 20ms
  sight: 18
  hearing: 15
  reach: 2
  facet: 1
  ground: grass
  ocean: water
  command_prefixes: "[./\\"
  reserved_words: [bank, balance, withdraw, check, buy, sell, vendor, purchase, guard, train, stable, claim, hire, dismiss,
                   kill, attack, follow, patrol, release, transfer, i wish to, i must consider, i resign, i renounce,
                   i ban thee, remove thyself, recdu, recsu, unorus, "://", www.]
  # ServUO reads the first two rows from the words. For the rest it needs a keyword, which another server may not.
  typed_commands: [claim, help, unorus, "set *", "*stablecount*", "*trick or treat*",
                   "* mint", "* moongate", "dungeon *", "* i wish to *",
                   "* withdraw *", "* guards *", "* kill *", "* attack *", "* release *", "* transfer *", "* dismiss *",
                   "* i resign *", "* i renounce *", "* i ban thee *", "* remove thyself *"]
  clock: {began: 873072000, minute: 5s, minutes_a_facet: 320, tiles_a_minute: 16}
  staff: {bodies: [0x3DB], titles: [gm, counselor, seer]}
  guard_weapons: [0x143E]
  messages:
    {too_soon: must_wait, too_far: too_far_away, dead: ghosts_cannot, hands_full: hands_full, locked: it_is_locked,
     trapped: trap_went_off}

pacing:
  between_actions: 600ms
  answer_timeout: 3s
  settle: 20ms
  reopen_pack: 5m

movement:
  walk: 400ms
  run: 200ms
  turn: 100ms
  credit: 400ms
  steps_per_stamina: 10
  overweight_allowance: 4
  overweight_cost: 5
  stones_per_extra_cost: 25
  messages: {too_heavy: too_heavy_to_move, too_tired: too_tired_to_move, frozen: frozen}

character:
  body: 0x190
  ghost_bodies: [0x192, 0x193, 0x25F, 0x260, 0x2B6, 0x2B7]
  pack: backpack
  kit: {gold_coin: 1000, dagger: 1}
  stats: [60, 20, 10]
  start_city: 2
  start_stat_range: [10, 60]
  start_skill_cap: 50
  start_skill_totals: [100, 120]
  skill_floor: 20
  skill_cap: 100
  skill_total_cap: 700
  sure_gain_minutes: [[1, 3, 5], [4, 10, 18], [7, 17, 30], [9, 24, 44], [12, 31, 57], [14, 38, 90], [17, 45, 84],
                      [20, 52, 96], [23, 60, 106], [25, 66, 120], [27, 72, 138], [33, 90, 162], [55, 150, 264],
                      [78, 216, 390], [114, 294, 540], [144, 384, 708], [180, 492, 900], [228, 606, 1116],
                      [276, 744, 1356], [336, 894, 1620]]
  stat_gain_chance: 5%
  stat_cap: 125
  stat_total_cap: 225
  base_hits: 50
  regeneration: [0.3, 1.42, 0.2]
  base_carry: 100
  carry_per_strength: 3.5
  body_weight: 14
  pack_items: 125
  pack_weight: 550

ground:
  grass: {land: 3}
  water: {land: 0xA8, blocks: true, wet: true}
  shallows: {land: 0x64, static: 0x1797, blocks: true, wet: true}
  mountain: {land: 556, blocks: true}
  cave_floor: {static: 0x53B}
  tree_trunk: {static: 0xCD0, height: 20, blocks: true}
  wall: {static: 0x80, height: 20, blocks: true}
