name: Corwin
profession: rune_miner
home: minoc_bank
radius: 200
stats: {strength: 55, dexterity: 10, intelligence: 25}
gear: [pickaxe]
seasoned:
  skills: {mining: 60, magery: 80}
  spells: [mark, recall]
  kit: {recall_rune: 2}
params: {greeting: "Why walk?", remark: "The horse does the carrying, I do the thinking."}
voice: A failed scholar who finds that magic saves his feet.
