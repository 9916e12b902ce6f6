about: Plays music at the bank. She earns her living by hunting, and calms each animal before she attacks it.
uses: [survival, dealing, talk, fighting, hunting, errands, manners, hard_times, leisure, days, ambitions]
earns: 1000
skills:
  musicianship: {start: 50}
  peacemaking: {start: 40}
  swords: {start: 30}
params:
  livelihood: sword
  bank_above: 2000
  full_bag: 40
rules:
  turn_them_on_each_other:
    about: This needs two enemies, an instrument and the skill.
    priority: 2
    interrupt: true
    when: skill.provocation > 0 && size(nearby.hostiles) > 1 && skill_chance(provocation, nearby.hostiles[0]) > 30%
    cooldown: 20s
    do: set_against
    with: {one: "nearby.hostiles[0]", other: "nearby.hostiles[1]"}
  buy_an_instrument:
    {priority: 4, activity: selling, when: pack.instrument == 0, do: shop, with: {goods: instrument, count: 1}}
  perform: {priority: 5, activity: playing, when: known(me.home), do: perform, with: {spot: me.home}}
