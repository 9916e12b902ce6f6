about: He fells, splits, joins and sells, through a door.
persona: bjorn
lasts: 2h
expect:
  at_end:
    - run.gold_earned > 3000
    - skill.carpentry > 55
    - run.problems == 0
