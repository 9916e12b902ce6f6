about: She can cut nothing without them.
persona: sera
given:
  pack: {scissors: 0}
  worn: [katana]
expect: {rule: buy_scissors}
