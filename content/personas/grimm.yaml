name: Grimm
profession: miner
home: minoc_bank
radius: 200                  # he takes no job further than this many tiles from home
activities: {mining: 60%, crafting: 20%, selling: 10%, banking: 10%}
skills:
  mining: {start: 50, lock: up}
  blacksmithy: {start: 50, lock: locked}
  tinkering: {start: 20, lock: up}
gear: [shovel, pickaxe]      # his favourite tool comes first
params: {smelt_above: 85%, greeting: Hrm., remark: Good rock round here.}
seasoned:
  skills: {mining: 95, tinkering: 70}
  stats: [90, 45, 20]
default: true
voice: A gruff old miner who talks about rock and little else.
topics:
  rock: {words: [ore, rock, mine, mining, iron, about_rock], say: [Iron's where you find it., A vein fills up again in a quarter hour.]}
