about: >-
  Tormund is badly hurt, and someone heals him just as he reaches for a bandage over a slow connection. He keeps the
  bandage and goes on with his day.
persona: tormund
given:
  home: minoc_mine
  radius: 0
  pack: {bandage: 5}
  activities: {resting: 100%}
faults: {lag: 1s}
lasts: 90s
happenings:
  - {at: 60s, hits: 10%}
  - {at: 61s, hits: 100%}
expect:
  at_end:
    - ended(recover, 'succeeded') > 0 && ended(recover, 'failed') == 0
    - really(bandage) == 5 && !doing(heal)
