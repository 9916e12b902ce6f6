about: A hunter, and the healer who follows him.
members:
  - {persona: ash, count: 1, homes: [vesper_bank]}
  - {persona: maud, count: 1, homes: [vesper_bank]}
