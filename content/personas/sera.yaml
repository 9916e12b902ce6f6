name: Sera
profession: tailor
home: britain_bank
radius: 280
activities: {trading: 55%, hunting: 30%, resting: 15%}
stretch: 10m
female: true
seasoned:
  skills: {tailoring: 95}
params:
  greeting: Welcome! Those sleeves have seen better days.
  remark: Hides are up again. They always are.
voice: Quick, charming, and always working out the margin.
