# Hides include the tenth more that a human gets. An animal's resistance to spells was not looked up.
creatures:
  hind:
    {bodies: [0xED], hits: [15, 29], damage: [4, 4], strength: [21, 51], wrestling: [26, 26],
     tactics: [19, 19], resists: 10%, resists_spells: 0%, step: 630ms, flees_below: 10%, difficulty: 16,
     carves: {raw_ribs: 5, hides: 9}}
  great_hart:
    {bodies: [0xEA], hits: [27, 41], damage: [5, 9], strength: [41, 71], wrestling: [30, 48],
     tactics: [30, 48], resists: 22%, resists_spells: 0%, step: 630ms, flees_below: 10%, difficulty: 23,
     carves: {raw_ribs: 6, hides: 17}}
  cow:
    {bodies: [0xD8, 0xE7], hits: [18, 18], damage: [1, 4], strength: [30, 30], wrestling: [5, 6],
     tactics: [5, 6], resists: 10%, resists_spells: 0%, step: 730ms, flees_below: 10%, difficulty: 6,
     carves: {raw_ribs: 8, hides: 14}}
  timber_wolf:
    {bodies: [0xE1], hits: [34, 48], damage: [5, 9], strength: [56, 80], wrestling: [40, 60],
     tactics: [30, 50], resists: 17%, resists_spells: 0%, step: 620ms, flees_below: 10%, difficulty: 26,
     carves: {raw_ribs: 1, hides: 6}}
  mongbat:
    {bodies: [0x27], hostile: true, hits: [4, 6], damage: [1, 2], strength: [6, 10], wrestling: [5, 10],
     tactics: [5, 10], resists: 7%, resists_spells: 0%, step: 715ms, flees_below: 20%, difficulty: 6,
     gold: [22, 40], carves: {raw_ribs: 1}}
  skeleton:
    {bodies: [0x32, 0x38], hostile: true, hits: [34, 48], damage: [3, 7], strength: [56, 80], wrestling: [45, 55],
     tactics: [45, 60], resists: 17%, resists_spells: 9%, step: 620ms, flees_below: 20%, difficulty: 31,
     gold: [22, 40]}
  zombie:
    {bodies: [0x3], hostile: true, hits: [28, 42], damage: [3, 7], strength: [46, 70], wrestling: [35, 50],
     tactics: [35, 50], resists: 17%, resists_spells: 0%, step: 700ms, flees_below: 20%, difficulty: 24,
     gold: [44, 80]}
  orc:
    {bodies: [0x11], hostile: true, hits: [58, 72], damage: [5, 7], strength: [96, 120], wrestling: [50, 70],
     tactics: [55, 80], resists: 27%, resists_spells: 25%, step: 550ms, flees_below: 20%, difficulty: 43,
     gold: [44, 80], carves: {raw_ribs: 1}, drops: {old_footwear: 100%}}
  ettin:
    {bodies: [0x12], hostile: true, hits: [82, 99], damage: [7, 17], strength: [136, 165], wrestling: [50, 60],
     tactics: [50, 70], resists: 37%, resists_spells: 20%, step: 620ms, flees_below: 20%, difficulty: 41,
     gold: [152, 260], carves: {raw_ribs: 4}}
