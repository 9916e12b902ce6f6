about: Badly hurt in a fight, he drinks and bandages as he goes, and restocks afterwards.
persona: ash
given:
  hits: 38%
  pack: {heal_potion: 5, bandage: 8, empty_bottle: 4}
  nearby: [mongbat]
lasts: 10m
expect:
  sometime: ran(drink_a_potion) > 0 && ran(bind_wounds) > 0 && pack.bandage > 30 && pack.empty_bottle < 5
