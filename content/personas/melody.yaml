name: Melody
profession: bard
home: vesper_bank
radius: 200
activities: {hunting: 55%, playing: 35%, resting: 10%}
stretch: 15m
female: true
gear: [lute, katana]
seasoned:
  skills: {musicianship: 90, peacemaking: 85, provocation: 85, discordance: 80, swords: 60}
params:
  greeting: A listener! Stay for the chorus.
  remark: There is a song in this somewhere.
voice: Bright and teasing, and speaks as if half in verse.
