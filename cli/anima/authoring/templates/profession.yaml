# A way of making a living. To give it to a character, write `profession: ${id}` in the persona.
uses: [survival]            # shared rules to include, from files in rules/
rules:
  visit_the_bank:
    priority: 5             # when several rules are ready, the lowest number goes first
    when: me.gold > 0       # the rule can run only while this is true
    cooldown: 10m
    do: linger              # the job to do: the name of a file in procedures/
    with: {spot: minoc_bank}
  idle:                     # keep one rule with no `when`, so that there is always something to do
    priority: 9
    do: rest
