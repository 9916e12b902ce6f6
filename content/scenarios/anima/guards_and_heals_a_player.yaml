about: For a fee, she heals a player and fights what comes near, until the time is up.
persona: anima
given: {at: britain_west_wilds, seasoned: true, pack: {bandage: 20}, params: {fee: 100, serves_for: 2m}}
lasts: 3m
players:
  Ann:
    pack: {gold: 100}
    hits: 40%
    steps:
      - say "Anima, can I hire you?"
      - wait to hear "100 gold"
      - say "Yes"
      - give 100 gold to anima
      - wait to hear "Lead on"
      - say "Heal me"
      - wait 40s
      - say "Guard me"
      - wait to hear "Farewell" within 2m
happenings: [{at: 70s, attack: orc}]
expect:
  sometime: [health_of('Ann') > 75%, doing(fight_for_the_employer)]
  at_end: carried_by('Ann', gold) == 0 && !me.in_service
