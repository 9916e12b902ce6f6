about: With everything going wrong at once, he still makes a living.
persona: grimm
lasts: 2h
seeds: 2
faults: all
expect:
  at_end: run.gold_earned > 3000 && run.stuck < 12m
