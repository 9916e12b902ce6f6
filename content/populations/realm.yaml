about: Eleven hundred people, of whom 790 have a trade, spread over the towns.
time_zone: Europe/London
presence: [50%, 40%, 30%, 24%, 20%, 20%, 24%, 30%, 36%, 40%, 44%, 50%,   # from midnight
           54%, 56%, 56%, 60%, 66%, 76%, 90%, 100%, 100%, 96%, 80%, 64%]  # from noon
parties: {leaders: 2%, joiners: 30%, size: 3, lasts: 10m}
supplies:
  - {from: grimm, to: orrin, goods: iron_ingot, price: 3, keep: 40}
  - {from: ash, to: sera, goods: leather, price: 3, lot: 20}
members:
  - persona: grimm
    count: 12
    routine: &day
      - {hours: [22:00, 23:30], activity: socialising, at: inn}
      - {hours: [01:00, 05:00], activity: sleeping, at: inn}
    traits: &natures {bold: 20%, thrifty: 30%, sociable: 25%}
  - {persona: tormund, count: 12, homes: [britain_south_forge], routine: *day, traits: *natures}
  - {persona: orrin, count: 3}
  - persona: bjorn
    count: 330
    homes: [minoc_carpenter, vesper_bank, britain_bank, moonglow_bank]
    activities: {woodcutting: 67%, banking: 3%, resting: 30%}
    routine: *day
    traits: *natures
  - persona: finn
    count: 390
    homes: [vesper_fishmonger, trinsic_bank, britain_bank, moonglow_bank, vesper_fishmonger, jhelom_bank, trinsic_bank,
            britain_bank, skara_brae_bank]
    activities: {fishing: 77%, banking: 3%, resting: 20%}
    routine: *day
    traits: *natures
  - {persona: sera, count: 24, homes: [britain_bank, trinsic_bank], routine: *day, traits: {timid: 100%}}
  - {persona: ash, count: 12, homes: [vesper_bank, minoc_inn, moonglow_bank], routine: *day, traits: {timid: 100%}}
  - persona: anima
    count: 7
    homes: [vesper_bank, moonglow_bank]
    activities: {hunting: 85%, resting: 15%}
    routine: *day
    traits: {timid: 100%}
  - about: Musicians.
    persona: melody
    count: 30
    homes: [minoc_bank, minoc_inn, britain_inn, britain_music_hall, vesper_inn, vesper_cook, yew_bank, yew_tannery]
    activities: {playing: 100%}
  - persona: hob
    count: 280
    homes: [minoc_north_streets, minoc_south_streets, britain_east_streets, britain_north_streets, britain_south_streets,
            vesper_middle_streets, vesper_north_streets, vesper_south_streets, yew_north_streets, yew_south_streets]
    routine: *day
    traits: {sociable: 40%}
# Never change this: the members' names were made up from it, and shards know them by those.
founders: [
  {persona: grimm, count: 12}, {persona: tormund, count: 12}, {persona: orrin, count: 3}, {persona: bjorn, count: 330},
  {persona: finn, count: 390}, {persona: sera, count: 24}, {persona: ash, count: 12}, {persona: anima, count: 7},
  {persona: melody, count: 30}, {persona: hob, count: 280}]
