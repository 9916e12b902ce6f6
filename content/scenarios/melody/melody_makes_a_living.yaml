about: She plays and hunts.
persona: melody
lasts: 90m
expect:
  at_end:
    - run.gold_earned > 1000
    - skill.musicianship > 55
    - run.problems == 0
