about: One line makes a supplier of a miner, and the smith pays for what he gets.
persona: grimm
given: {at: minoc_smithy_yard, pack: {iron_ingot: 140, tinkering_tool: 2}}
others: [{persona: orrin, pack: {iron_ingot: 0}}]
supplies: [{from: grimm, to: orrin, goods: iron_ingot, price: 3, keep: 40}]
lasts: 2m
expect:
  sometime: ["carried_by('Orrin', iron_ingot) > 80 && run.trades == 1 && run.gold_earned >= 270"]
