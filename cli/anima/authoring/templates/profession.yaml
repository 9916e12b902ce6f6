# A way of making a living. A persona takes it up with `profession: ${id}`.
uses: [survival]            # files in rules/ to take rules from
rules:
  visit_the_bank:
    priority: 5             # of the rules that are ready, the lowest number goes first
    when: me.gold > 0       # ready only while this is true
    cooldown: 10m
    do: linger              # a file in procedures/
    with: {spot: minoc_bank}
  idle:                     # one rule should always be ready
    priority: 9
    do: rest
