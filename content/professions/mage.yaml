about: Hunts with spells from a distance. He sells the meat, and buys reagents with the gold.
uses: [survival, dealing, talk, fighting, hunting, errands, manners, hard_times, leisure, days, ambitions]
earns: 800
skills:
  magery: {start: 50}
  evaluating_intelligence: {start: 40}
  meditation: {start: 30}
params:
  livelihood: sulfurous_ash
  bank_above: 2000
  full_bag: 40
rules:
  wield_the_best: off                # no use, because casting a spell puts the weapon away
  buy_reagents:
    priority: 4
    activity: selling
    when: pack.black_pearl + pack.sulfurous_ash < 30
    do: buy_reagents
  buy_a_carving_knife:
    {priority: 4, activity: selling, when: owned(blade) == 0, do: shop, with: {goods: knife, count: 1}}
  gather_mana:
    priority: 4
    activity: hunting
    when: me.mana < me.max_mana * 60%
    until: me.mana > me.max_mana * 90%
    do: meditate
  strengthen:
    about: Reagents are hard to get, so he casts this only to carry a load home.
    priority: 3
    activity: hunting
    when: me.load > 60%
    cooldown: 3m
    do: buff_up
