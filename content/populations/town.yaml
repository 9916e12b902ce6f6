about: Fifty people, of whom forty have a trade. They settle in whichever towns have work for them.
time_zone: Europe/London
presence: [50%, 40%, 30%, 24%, 20%, 20%, 24%, 30%, 36%, 40%, 44%, 50%,   # from midnight
           54%, 56%, 56%, 60%, 66%, 76%, 90%, 100%, 100%, 96%, 80%, 64%]  # from noon
parties: {leaders: 6%, joiners: 50%, size: 3, lasts: 10m}
supplies:
  - {from: grimm, to: orrin, goods: iron_ingot, price: 3, keep: 40}
  - {from: ash, to: sera, goods: leather, price: 3, lot: 20}
members:
  - persona: grimm
    count: 3
    activities: {mining: 80%, crafting: 16%, selling: 4%}
    routine: &day
      - {hours: [22:00, 23:30], activity: socialising, at: inn}
      - {hours: [01:00, 05:00], activity: sleeping, at: inn}
    traits: &natures {bold: 20%, thrifty: 30%, sociable: 25%}
  - {persona: tormund, count: 3, routine: *day, traits: *natures}
  - {persona: orrin, count: 1}
  - {persona: bjorn, count: 14, activities: {woodcutting: 82%, banking: 3%, resting: 15%}, routine: *day, traits: *natures}
  - {persona: finn, count: 11, activities: {fishing: 87%, banking: 3%, resting: 10%}, routine: *day, traits: *natures}
  - {persona: sera, count: 3, routine: *day, traits: *natures}
  - {persona: ash, count: 3, homes: [vesper_bank, vesper_bank, minoc_inn], routine: *day, traits: {timid: 100%}}
  - {persona: anima, count: 1, routine: *day}
  - {persona: anima, count: 1, homes: [vesper_bank], activities: {hunting: 85%, resting: 15%}, routine: *day}
  - about: They play in the evening.
    persona: melody
    count: 3
    homes: [minoc_inn, britain_inn, britain_music_hall]
    hours: [16:00, 02:00]
    activities: {playing: 100%}
  - persona: hob
    count: 7
    homes: [minoc_south_streets, britain_east_streets, vesper_middle_streets, yew_south_streets, minoc_north_streets,
            britain_south_streets, vesper_north_streets]
    routine: *day
    traits: {sociable: 60%}
# Never change this: the members' names were made up from it, and shards know them by those.
founders: [
  {persona: grimm, count: 3}, {persona: tormund, count: 2}, {persona: bjorn, count: 4}, {persona: finn, count: 4},
  {persona: sera, count: 3}, {persona: ash, count: 3}, {persona: anima, count: 2}, {persona: orrin, count: 1},
  {persona: bjorn, count: 8}, {persona: finn, count: 7}, {persona: bjorn, count: 2}, {persona: tormund, count: 1},
  {persona: melody, count: 3}, {persona: hob, count: 7}]
