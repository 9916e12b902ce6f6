about: >-
  Changes that a character may make to its life. About once a day it thinks these over, along with any that its
  profession lists.
params:
  poor_below: {value: 600, range: [0, 5000], about: Below this much gold an hour he considers a change}
ambitions:
  move_town:
    means: Move to a town where your trade has more room.
    when: me.gold_an_hour < params.poor_below && known(me.better_home)
    do: move_house
rules: {}
