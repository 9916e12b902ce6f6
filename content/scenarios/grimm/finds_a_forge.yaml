about: Nobody has told him where the forges are.
persona: grimm
given:
  unknown: [minoc_armoury, minoc_smithy_yard, minoc_mine_mouth]
  pack: {ore: 10}
lasts: 30m
expect:
  rule: look_for_a_forge
  at_end: [knows_a(forge), pack.iron_ingot > 0 || run.gold_earned > 0]
