about: Eleven hundred people. The bundled grounds bear about a hundred workers, so most of these live in the streets.
time_zone: Europe/London
presence: [50%, 40%, 30%, 24%, 20%, 20%, 24%, 30%, 36%, 40%, 44%, 50%,   # from midnight
           54%, 56%, 56%, 60%, 66%, 76%, 90%, 100%, 100%, 96%, 80%, 64%]  # from noon
crowd:
  anywhere: 25
  at: {minoc_mine: 4, minoc_north_face: 2, minoc_south_face: 2,
       minoc_north_streets: 130, minoc_south_streets: 130, britain_east_streets: 130, britain_north_streets: 130,
       britain_south_streets: 130, vesper_middle_streets: 130, vesper_north_streets: 130,
       vesper_south_streets: 130, yew_north_streets: 130, yew_south_streets: 130}
parties: {leaders: 4%, joiners: 50%, size: 3, lasts: 10m}
members:
  - {persona: grimm, count: 8, activities: {mining: 15%, crafting: 25%, selling: 30%, banking: 30%}}
  - {persona: tormund, count: 10, activities: {mining: 15%, resting: 85%}}
  - {persona: bjorn, count: 6, activities: {woodcutting: 10%, resting: 90%}}
  - {persona: bjorn, count: 6, homes: [yew_carpenter], radius: 200, activities: {woodcutting: 10%, resting: 90%}}
  - {persona: finn, count: 12, activities: {fishing: 30%, resting: 70%}}
  - {persona: sera, count: 6, activities: {trading: 80%, hunting: 10%, resting: 10%}}
  - {persona: ash, count: 8, activities: {hunting: 25%, resting: 75%}}
  - {persona: elric, count: 6, activities: {hunting: 20%, resting: 80%}}
  - {persona: melody, count: 6, activities: {hunting: 25%, playing: 75%}}
  - {persona: anima, count: 20, activities: {exploring: 100%}}
  - about: Musicians.
    persona: melody
    count: 32
    homes: [minoc_bank, minoc_inn, britain_inn, britain_music_hall, vesper_inn, vesper_cook, yew_bank, yew_tannery]
    activities: {playing: 100%}
  - persona: hob
    count: 980
    homes: [minoc_north_streets, minoc_south_streets, britain_east_streets, britain_north_streets, britain_south_streets,
            vesper_middle_streets, vesper_north_streets, vesper_south_streets, yew_north_streets, yew_south_streets]
