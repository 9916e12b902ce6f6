creatures:
  mongbat: {bodies: [0x27], hostile: true, damage: [1, 2], strength: [6, 10], wrestling: [5, 10], tactics: [5, 10]}
  skeleton:
    {bodies: [0x32, 0x38], hostile: true, damage: [3, 7], strength: [56, 80], wrestling: [45, 55], tactics: [45, 60]}
  orc: {bodies: [0x11], hostile: true, damage: [5, 7], strength: [96, 120], wrestling: [50, 70], tactics: [55, 80]}
  timber_wolf: {bodies: [0xE1], damage: [5, 9], strength: [56, 80], wrestling: [40, 60], tactics: [30, 50]}

remedies:
  bandage:
    skill: healing
    helper_skill: anatomy
    chance_bonus: 10
    seconds: 11
    dexterity_per_second: 20
    seconds_within: [4, 8]
    heals_least: [4, 0.2, 0.125]
    heals_most: [4, 0.4, 0.1667]
    messages:
      {prompt: who_to_bandage, begun: bandage_begun, healed: bandage_healed, failed: bandage_failed, unhurt: not_hurt}

labels:
  come_back_to_life: 1011011

resurrection: {vendor: healer, reach: 2, accept: come_back_to_life, hits: 10}
