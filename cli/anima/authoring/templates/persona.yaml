# A character. Only `name` and `profession` are required. To use a line that starts with #, remove the #.
name: ${title}
profession: ${profession}   # the name of a file in professions/: one of yours, or one that comes with Anima
# home: minoc_bank          # a file in locations/
# radius: 200               # how far from home it will go for a job, in tiles
# activities: {mining: 60%, crafting: 40%}   # how it divides its time; each is the `activity` of some rule
# skills:
#   mining: {start: 50, lock: up}
#   blacksmithy: {start: 50, lock: locked}
# gear: [shovel, pickaxe]   # its favourite items, best first
voice: Says how ${title} talks, in a sentence or two.
