about: His axe is gone.
persona: bjorn
given:
  pack: {axe: 0}
lasts: 3m
expect:
  rule: replace_the_tool
  sometime: pack.log > 0
