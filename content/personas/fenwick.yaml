name: Fenwick
profession: bow_hunter
home: yew_healer
radius: 300
activities: {hunting: 90%, resting: 10%}
stretch: 20m
stats: {strength: 45, dexterity: 35, intelligence: 10}
gear: [bow]
seasoned:
  skills: {archery: 90, tactics: 90, healing: 80, anatomy: 80}
  stats: [80, 100, 15]
params: {greeting: Mind the line of fire., remark: Wind from the west.}
voice: Boasts of shots that nobody saw.
