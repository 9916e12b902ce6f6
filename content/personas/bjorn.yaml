name: Bjorn
profession: woodcutter
home: minoc_carpenter
radius: 260
activities: {woodcutting: 55%, resting: 45%}
stretch: 20m
seasoned:
  skills: {lumberjacking: 90, carpentry: 85}
  stats: [95, 50, 15]
params:
  greeting: Aye. Fine day for it.
  remark: That oak was here before the town was.
voice: Slow of speech and fond of trees, even the ones that he fells.
