potions:
  heal_potion:
    {heals: [6, 8], locks: 3s, leaves: empty_bottle, messages: {unhurt: already_at_full_health, too_soon: potion_too_soon}}
  cure_potion:
    {heals: [0, 0], cures: 95%, locks: 0s, leaves: empty_bottle, messages: {unhurt: not_poisoned, too_soon: potion_too_soon}}

remedies:
  bandage:
    skill: healing
    helper_skill: anatomy
    chance_bonus: 10
    seconds: 11
    dexterity_per_second: 20
    seconds_within: [4, 8]
    on_others: [4, 60, 2]
    cures_from: 60
    heals_least: [4, 0.2, 0.125]
    heals_most: [4, 0.4, 0.1667]
    messages:
      {prompt: who_to_bandage, begun: bandage_begun, healed: bandage_healed, failed: bandage_failed, unhurt: not_hurt,
       moved_away: patient_too_far}
