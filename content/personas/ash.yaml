name: Ash
profession: hunter
home: yew_inn
radius: 280
activities: {hunting: 90%, resting: 10%}
stretch: 20m
skills:
  swords: {start: 50, goal: 90}
  tactics: {start: 30}
  healing: {start: 40}
stats: {strength: 55, dexterity: 25, intelligence: 10}
gear: [katana]
seasoned:
  skills: {swords: 90, tactics: 90, healing: 80, anatomy: 80}
  stats: [95, 90, 15]
  kit: {bandage: 50, leather_tunic: 1, heal_potion: 5}
params:
  greeting: Keep downwind.
  remark: Tracks. Fresh ones.
  vengeful: true
voice: Says little, misses nothing, and does not forget an insult.
