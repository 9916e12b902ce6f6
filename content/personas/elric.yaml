name: Elric
profession: mage
home: britain_bank
radius: 280
activities: {hunting: 75%, resting: 25%}
stretch: 20m
stats: {strength: 35, dexterity: 10, intelligence: 45}
seasoned:
  skills: {magery: 90, evaluating_intelligence: 90, meditation: 80}
  stats: [70, 20, 100]
params:
  greeting: Ah. Good day. Do not touch the reagents.
  remark: Curious. Most curious.
voice: A weary scholar who regards hunting as fieldwork.
