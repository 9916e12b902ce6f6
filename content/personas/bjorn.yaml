name: Bjorn
profession: woodcutter
home: minoc_carpenter
radius: 150
activities: {woodcutting: 55%, resting: 45%}
seasoned:
  skills: {lumberjacking: 90, carpentry: 85}
  stats: [95, 50, 15]
params:
  greeting: Aye. Fine day for it.
  remark: That oak was here before the town was.
voice: Slow of speech and fond of trees, even the ones that he fells.
