members:
  - {persona: grimm, count: 2}
  - {persona: hob, count: 3, homes: [minoc_north_streets, minoc_south_streets]}
  - {persona: orrin, count: 1}
  - {persona: finn, count: 1, name: Old Marta}
  - {persona: bjorn, count: 2}
  - {persona: hob, count: 1, activities: {resting: 100%}}
