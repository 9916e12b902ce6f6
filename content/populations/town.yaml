about: Fifty people around four towns. There is about as much work as the bundled grounds can bear.
time_zone: Europe/London
presence: [50%, 40%, 30%, 24%, 20%, 20%, 24%, 30%, 36%, 40%, 44%, 50%,   # from midnight
           54%, 56%, 56%, 60%, 66%, 76%, 90%, 100%, 100%, 96%, 80%, 64%]  # from noon
crowd:
  anywhere: 8
  at: {minoc_mine: 2, minoc_north_face: 1, minoc_south_face: 1}
parties: {leaders: 12%, joiners: 50%, size: 3, lasts: 10m}
members:
  - {persona: grimm, count: 3, activities: {mining: 35%, crafting: 25%, selling: 20%, banking: 20%}}
  - {persona: tormund, count: 3, activities: {mining: 40%, resting: 60%}}
  - {persona: bjorn, count: 2, activities: {woodcutting: 25%, resting: 75%}}
  - {persona: bjorn, count: 2, homes: [yew_carpenter], radius: 200, activities: {woodcutting: 25%, resting: 75%}}
  - {persona: finn, count: 4, activities: {fishing: 60%, resting: 40%}}
  - {persona: sera, count: 2}
  - {persona: ash, count: 3, homes: [minoc_inn], activities: {hunting: 50%, resting: 50%}}
  - {persona: elric, count: 2, activities: {hunting: 40%, resting: 60%}}
  - {persona: melody, count: 2, activities: {hunting: 40%, playing: 60%}}
  - {persona: anima, count: 3, activities: {exploring: 70%, resting: 30%}}
  - about: They play in the evening.
    persona: melody
    count: 4
    homes: [minoc_bank, britain_bank, yew_bank, britain_music_hall]
    hours: [16:00, 02:00]
    activities: {playing: 100%}
  - persona: hob
    count: 20
    homes: [minoc_north_streets, minoc_south_streets, britain_east_streets, britain_north_streets, britain_south_streets,
            vesper_middle_streets, vesper_north_streets, vesper_south_streets, yew_north_streets, yew_south_streets]
