about: How a character thinks over its `ambitions`.
comes_with: [ambitions]
rules:
  review_ambitions:
    priority: 3
    when: me.played > 40m && !me.in_party
    cooldown: 20h
    ask:
      question: You look back on how you have fared. What course do you take from here?
      tier: large
      facts: [me.gold_an_hour, me.gold + bank.gold, me.home, me.neighbours]
      answers:
        carry_on: {means: Go on as you are.}
      offers_ambitions: true
      default: carry_on
      deadline: 2m
