# A test, which `anima test` runs.
persona: ${persona}
given:                      # how things stand at the start
  hits: 100%
# To test one decision, leave out `lasts` and write `expect: {rule: NAME}`.
lasts: 20m
seeds: 2
# happenings:
#   - {at: 10m, attack: timber_wolf}
expect:
  always: "!me.dead"
  at_end: run.problems == 0
