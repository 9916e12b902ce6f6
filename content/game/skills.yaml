skills:
  alchemy: {number: 0, stats: [intelligence, dexterity], kit: {empty_bottle: 4, mortar_pestle: 1}}
  anatomy: {number: 1, stats: [intelligence, strength], kit: {bandage: 3}}
  animal_lore: {number: 2, stats: [intelligence, strength]}
  begging: {number: 6, stats: [dexterity, intelligence]}
  blacksmithy: {number: 7, stats: [strength, dexterity], kit: {tongs: 1, pickaxe: 2, iron_ingot: 50}}
  fletching: {number: 8, stats: [dexterity, strength], kit: {board: 14}}
  peacemaking: {number: 9, stats: [intelligence, dexterity], kit: {drums: 1}}
  cartography: {number: 12, stats: [intelligence, dexterity]}
  inscription: {number: 23, stats: [intelligence, dexterity]}
  carpentry: {number: 11, stats: [strength, dexterity], kit: {saw: 1, board: 10}}
  cooking: {number: 13, stats: [intelligence, dexterity], kit: {raw_fish_steak: 1}}
  discordance: {number: 15, stats: [dexterity, intelligence], kit: {tambourine: 1}}
  evaluating_intelligence: {number: 16, stats: [intelligence, strength]}
  healing: {number: 17, stats: [intelligence, dexterity], kit: {bandage: 50, scissors: 1}}
  fishing: {number: 18, stats: [dexterity, strength], kit: {fishing_pole: 1}}
  provocation: {number: 22, stats: [intelligence, dexterity], kit: {lap_harp: 1}}
  magery:
    number: 25
    stats: [intelligence, strength]
    kit: {spellbook: 1, black_pearl: 50, blood_moss: 50, garlic: 50, ginseng: 50, mandrake_root: 50, nightshade: 50,
          sulfurous_ash: 50, spiders_silk: 50}
  tactics: {number: 27, stats: [strength, dexterity], kit: {katana: 1}}
  musicianship: {number: 29, stats: [dexterity, intelligence], kit: {lute: 1}}
  archery: {number: 31, stats: [dexterity, strength], kit: {bow: 1, arrow: 25}}
  tailoring: {number: 34, stats: [dexterity, intelligence], kit: {bolt_of_cloth: 1, sewing_kit: 1}}
  animal_taming: {number: 35, stats: [strength, intelligence]}
  tinkering: {number: 37, stats: [dexterity, intelligence], kit: {tinker_tools: 1, iron_ingot: 50}}
  swords: {number: 40, stats: [strength, dexterity], kit: {katana: 1}}
  fencing: {number: 42, stats: [dexterity, strength]}
  mace_fighting: {number: 41, stats: [strength, dexterity]}
  wrestling: {number: 43, stats: [strength, dexterity]}
  lumberjacking: {number: 44, stats: [strength, dexterity], kit: {hatchet: 1}}
  mining: {number: 45, stats: [strength, dexterity], kit: {pickaxe: 1}}
  meditation: {number: 46, stats: [intelligence, strength]}
  focus: {number: 50, stats: [dexterity, intelligence]}
