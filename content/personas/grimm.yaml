name: Grimm
profession: miner
home: minoc_bank
radius: 200                  # tiles from home; he takes no errand beyond it
activities: {mining: 60%, crafting: 20%, selling: 10%, banking: 10%}
skills:
  mining: {start: 50, lock: up}
  blacksmithy: {start: 50, lock: locked}
  tinkering: {start: 20, lock: up}
gear: [shovel, pickaxe]      # first choice first
params: {smelt_above: 85%, greeting: Hrm., remark: Good rock round here.}
seasoned:
  skills: {mining: 95, tinkering: 70}
  stats: [90, 45, 20]
default: true
voice: A gruff old miner who talks about rock and little else.
topics:
  rock: {words: [ore, rock, mine, mining, iron], say: [Iron's where you find it., A vein fills up again in a quarter hour.]}
