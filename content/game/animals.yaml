interactions:
  tame:
    use: animal_taming
    on: animal
    within: 3
    takes: 10500ms
    effects: {state: tame}
    messages:
      {prompt: 502789, begun: 1010597, done: tamed, missed: 502798, too_hard: 502806, wrong_target: cannot_be_tamed,
       moved_away: 502795, no_room: 1049611, too_soon: skill_too_soon}

animals:
  most: 5
  trainer: animal_trainer
  fee: 30
  faster: 2
  release_label: 3006118
  confirm: 1011011
  orders:
    follow: {say: all follow me, keyword: 0x16C}
    stay: {say: all stay, keyword: 0x170}
    stop: {say: all stop, keyword: 0x167}
    attack: {say: all kill, keyword: 0x168}
    stable: {say: stable, keyword: 0x8}
    claim: {say: claim, keyword: 0x9}
  messages: {stabled: pet_stabled, claimed: pets_claimed, none_stabled: none_stabled, laden: pet_is_laden, fed: pet_is_fed}

messages:
  tamed: {numbers: [502799, 502797]}
  cannot_be_tamed: {numbers: [502804, 1049655, 502469, 502801, 1005615]}
  pet_stabled: {numbers: [1049677, 502679]}
  pets_claimed: {numbers: [1042559]}
  none_stabled: {numbers: [502671]}
  pet_is_laden: {numbers: [1042563]}
  pet_is_fed: {numbers: [502060]}
  not_while_riding: {numbers: [501864, 500971]}
