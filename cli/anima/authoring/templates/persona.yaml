# A character. Only `name` and `profession` are required. To use a line that starts with #, remove the #.
name: ${title}
profession: ${profession}   # the name of a file in professions/: one of yours, or one that comes with Anima
# home: minoc_bank          # a file in locations/
# radius: 200               # tiles from home; no errand goes beyond it
# activities: {mining: 60%, crafting: 40%}   # shares of time, by the `activity` of the profession's rules
# skills:
#   mining: {start: 50, lock: up}
#   blacksmithy: {start: 50, lock: locked}
# gear: [shovel, pickaxe]   # first choice first
voice: Says how ${title} talks, in a sentence or two.
