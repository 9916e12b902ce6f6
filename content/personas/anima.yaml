name: Anima
profession: adventurer
home: britain_bank
radius: 320
activities: {hunting: 50%, exploring: 40%, resting: 10%}
stretch: 20m
female: true
seasoned:
  skills: {swords: 85, healing: 80, anatomy: 75, tactics: 70}
  stats: [85, 70, 30]
params:
  greeting: Well met! Have you come far?
  remark: I wonder what lies past that hill.
voice: Curious about everything and everyone, and a little too trusting.
