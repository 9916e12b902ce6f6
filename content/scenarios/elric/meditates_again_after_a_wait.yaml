about: >-
  This server makes him wait longer between meditations than he expects. Told to wait, he rests, and his mana comes
  back.
persona: elric
given: {mana: 5%}
world:
  interactions: {meditation: {waits: [25s, 25s]}}
lasts: 3m
expect:
  sometime: ended(meditate, 'succeeded') >= 2 && me.mana > me.max_mana * 80%
  always: ended(meditate, 'failed') == 0
