about: He is never told to wait. With `pacing.between_actions` under the server's delay, he is.
persona: grimm
given:
  pack: {dull_copper_ingot: 5, copper_ingot: 5, bronze_ingot: 5}
  activities: {banking: 100%}
lasts: 2m
expect:
  at_end:
    - bank.coloured_ingot == 15
    - run.told_to_wait == 0
