persona: wanda
lasts: 30m
expect:
  sometime:
    - doing(cry_the_news)
    - doing(take_a_break)
  at_end: run.problems == 0
