skills:
  anatomy: {number: 1, stats: [intelligence, strength], kit: {bandage: 3}}
  blacksmithy: {number: 7, stats: [strength, dexterity], kit: {tongs: 1, pickaxe: 2, iron_ingot: 50}}
  fletching: {number: 8, stats: [dexterity, strength]}
  peacemaking: {number: 9, stats: [intelligence, dexterity]}
  carpentry: {number: 11, stats: [strength, dexterity]}
  cooking: {number: 13, stats: [intelligence, dexterity]}
  discordance: {number: 15, stats: [dexterity, intelligence]}
  evaluating_intelligence: {number: 16, stats: [intelligence, strength]}
  healing: {number: 17, stats: [intelligence, dexterity], kit: {bandage: 50}}
  fishing: {number: 18, stats: [dexterity, strength]}
  provocation: {number: 22, stats: [intelligence, dexterity]}
  magery: {number: 25, stats: [intelligence, strength]}
  tactics: {number: 27, stats: [strength, dexterity], kit: {katana: 1}}
  musicianship: {number: 29, stats: [dexterity, intelligence]}
  archery: {number: 31, stats: [dexterity, strength]}
  tailoring: {number: 34, stats: [dexterity, intelligence]}
  tinkering: {number: 37, stats: [dexterity, intelligence], kit: {tinker_tools: 1, iron_ingot: 50}}
  swords: {number: 40, stats: [strength, dexterity], kit: {katana: 1}}
  lumberjacking: {number: 44, stats: [strength, dexterity]}
  mining: {number: 45, stats: [strength, dexterity], kit: {pickaxe: 1}}
  meditation: {number: 46, stats: [intelligence, strength]}
  focus: {number: 50, stats: [dexterity, intelligence]}
