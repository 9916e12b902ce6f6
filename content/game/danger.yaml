items:
  corpse: {graphics: [0x2006], weight: 0}
  raw_ribs: {graphics: [0x9F1], stacks: true, groups: [spoils, meat]}
  raw_bird: {graphics: [0x9B9], stacks: true, groups: [spoils, meat]}
  raw_lamb_leg: {graphics: [0x1609], stacks: true, groups: [spoils, meat]}
  feather: {groups: [trimmings]}
  wool: {groups: [trimmings]}
  skinning_knife: {graphics: [0xEC4, 0xEC5], layer: 1, groups: [weapon, blade, knife, sword]}
  heal_potion: {graphics: [0xF0C], stacks: true}
  cure_potion: {graphics: [0xF07], stacks: true}
  bow: {graphics: [0x13B2, 0x13B1], weight: 6, layer: 2, groups: [weapon], quality_pays: true}
  arrow: {graphics: [0xF3F], weight: 0.1, stacks: true}
  empty_bottle: {graphics: [0xF0E], stacks: true}

poison: {every: 3250ms, times: 10, share: 10%, damage: [8, 18]}

fighting:
  prey_found_at: hunting_ground
  bare_hands: {skill: wrestling, damage: [1, 4], speed: 2500ms}
  quickest: 1250ms
  stamina_per_tick: 30
  per_strength: 0.003
  per_skill: {anatomy: 0.005, tactics: 0.00625}
  human_bodies: [0x190, 0x191, 0x25D, 0x25E, 0x29A, 0x29B]
  self_defence: 2m
  corpse: corpse
  corpse_lasts: 14m
  blade: blade
  messages: {carved: carved, nothing_to_carve: nothing_to_carve, not_yours: not_your_kill, recovered: corpse_recovered}

messages:
  carved: {numbers: [500467, 500471, 1073555, 500483, 500479]}
  nothing_to_carve: {numbers: [500485]}
  not_your_kill: {numbers: [1005035, 1010049]}
  corpse_recovered: {numbers: [1062471]}
  already_at_full_health: {numbers: [1049547]}
  not_poisoned: {numbers: [1042000]}
  potion_too_soon: {numbers: [500235]}

interactions:
  drink_heal_potion:
    use: heal_potion
    consumes: {heal_potion: 1}
    gives: {empty_bottle: 1}
    effects: {health: [6, 8]}
    waits: [3s, 3s]
    wait_group: potions
    messages: {pointless: already_at_full_health, too_soon: potion_too_soon}
  drink_cure_potion:
    use: cure_potion
    consumes: {cure_potion: 1}
    gives: {empty_bottle: 1}
    effects: {cure: {chance: 95%}}
    wait_group: potions
    messages: {pointless: not_poisoned, too_soon: potion_too_soon}
  bandage:
    use: bandage
    on: anyone
    consumes: {bandage: 1}
    skill: healing
    helper_skill: anatomy
    chance_bonus: 10
    pace: {base: 11s, dexterity_per_second: 20, between: [4s, 8s]}
    pace_on_others: {base: 4s, dexterity_per_second: 60, between: [2s, 4s]}
    effects:
      health_by_skill: {least: [4, 0.2, 0.125], most: [4, 0.4, 0.1667]}
      cure: {needs_skill: 60}
    messages:
      {prompt: who_to_bandage, begun: bandage_begun, done: bandage_healed, missed: bandage_failed, pointless: not_hurt,
       moved_away: patient_too_far}

labels:
  come_back_to_life: 1011011

resurrection: {vendor: healer, reach: 2, accept: come_back_to_life, hits: 10}
