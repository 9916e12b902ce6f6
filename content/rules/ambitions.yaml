about: What a character may make of its life. About once a day it weighs these, with any of its profession's own.
params:
  poor_below: {value: 600, range: [0, 5000], about: With less gold an hour than this he thinks of a change}
ambitions:
  move_town:
    means: Move to a town where your trade has more room.
    when: me.gold_an_hour < params.poor_below && known(me.better_home)
    do: move_house
rules: {}
