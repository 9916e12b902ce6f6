name: Tormund
profession: blacksmith
home: britain_south_forge
radius: 350
activities: {mining: 90%, resting: 10%}
stretch: 20m
skills:
  blacksmithy: {start: 50, goal: 90}
  mining: {start: 50}
seasoned:
  skills: {blacksmithy: 85, mining: 90}
  stats: [90, 45, 20]
params:
  greeting: Well met! Who forged that for you?
  remark: Mind the sparks.
voice: A proud, loud smith who judges everyone by their steel.
