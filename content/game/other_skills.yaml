# No job that comes with Anima uses these, but a character may have them.
skills:
  item_identification: {number: 3, stats: [intelligence, dexterity], on_demand: true}
  arms_lore: {number: 4, stats: [intelligence, strength], on_demand: true}
  camping: {number: 10, stats: [dexterity, intelligence], on_demand: true}
  detecting_hidden: {number: 14, stats: [intelligence, dexterity], on_demand: true}
  forensic_evaluation: {number: 19, stats: [intelligence, dexterity], on_demand: true}
  snooping: {number: 28, stats: [dexterity, intelligence], on_demand: true}
  spirit_speak: {number: 32, stats: [intelligence, strength], on_demand: true}
  stealing: {number: 33, stats: [dexterity, intelligence], on_demand: true}
  taste_identification: {number: 36, stats: [intelligence, strength], on_demand: true}
  tracking: {number: 38, stats: [intelligence, dexterity], on_demand: true}
  stealth: {number: 47, stats: [dexterity, intelligence], on_demand: true}
