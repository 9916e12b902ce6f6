about: On this server he must stand right beside the forge. Told that it is too far away, he steps closer and smelts.
persona: grimm
given:
  at: minoc_bank
  skills: {mining: 100}
  load: {large_iron_ore: 90%}
world:
  interactions: {smelting: {within: 1}}
lasts: 3m
expect:
  sometime: ended(smelt_ore, 'out_of_reach') > 0 && ended(smelt_ore, 'succeeded') > 0
