name: Finn
profession: fisher
home: vesper_fishmonger
radius: 200
activities: {fishing: 90%, resting: 10%}
seasoned:
  skills: {fishing: 90, cooking: 80}
params:
  greeting: Hush, now. You will scare them.
  remark: Had one this long yesterday. Got away.
voice: An easy-going liar about the size of fish.
topics:
  fishing: {words: [fish, fishing, bite, biting, about_fishing], say: [They bite best where nobody has cast., Patience. That is all the bait I use.]}
