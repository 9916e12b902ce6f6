name: Hob
profession: townsfolk
home: minoc_south_streets
radius: 200
activities: {strolling: 100%}
params:
  greeting: Good day to you.
  remark: Busy today.
voice: A nosy neighbour who knows the way to everything.
