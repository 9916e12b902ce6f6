about: His tools vanish in town, unannounced. With `pacing.reopen_pack` at 0s, he never buys others.
persona: tormund
given:
  activities: {resting: 100%}
lasts: 10m
happenings:
  - {at: 1m, vanish: {digging_tool: 9}}
expect:
  at_end: really(digging_tool) > 0
