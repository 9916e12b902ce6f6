about: Laden, he would strengthen himself, but he has no nightshade.
persona: elric
given:
  pack: {nightshade: 0}
  load: {iron_ingot: 70%}
expect: {not_rule: strengthen}
