about: Asked along, she obeys that player and no other, and knows her again.
persona: anima
given: {at: britain_bank, activities: {resting: 100%}}
lasts: 4m
players:
  Ann:
    steps:
      - say "Anima, come with me"
      - wait to hear "Lead on"
      - wait 10s
      - go to britain_inn
      - wait 3s
      - say "Stay"
      - wait to hear "I will be here"
      - go to britain_bank
      - go to britain_inn
      - say "Anima, go home"
      - wait to hear "Farewell"
      - say "Anima, come along"
      - wait to hear "On the road again"
  Bob:
    steps: [wait 4s, 'say "Anima, go home"', 'wait to hear "I am with Ann"']
expect:
  sometime: distance_of('Ann', britain_bank) < 3 && me.in_service && distance(britain_inn) < 6
  at_end: serves(person('Ann'))
