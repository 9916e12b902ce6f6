about: A hunter, and the healer who follows him.
members:
  - {persona: ash, count: 1}
  - {persona: maud, count: 1}
