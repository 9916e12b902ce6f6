about: Laden, and with the reagents, he does.
persona: elric
given:
  load: {iron_ingot: 70%}
lasts: 10s
expect:
  at_end: buffed(strength) && me.strength > 35
