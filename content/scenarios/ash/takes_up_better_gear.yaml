about: He finds a katana and a tunic, and puts them on.
persona: ash
given:
  pack: {katana: 0}
  worn: [skinning_knife]
  activities: {resting: 100%}
lasts: 1m
happenings:
  - {at: 10s, give: {katana: 1, leather_tunic: 1}}
expect:
  at_end: worn.katana == 1 && worn.leather_tunic == 1 && pack.skinning_knife == 1
