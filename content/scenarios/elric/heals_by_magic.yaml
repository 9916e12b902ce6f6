about: He has no bandages, and needs none.
persona: elric
given: {hits: 20%}
lasts: 30s
expect:
  at_end: me.hits > me.max_hits * 70% && pack.ginseng < 50
