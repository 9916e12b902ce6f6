name: Sera
profession: tailor
home: britain_bank
radius: 150
activities: {trading: 75%, resting: 25%}
female: true
seasoned:
  skills: {tailoring: 95}
params:
  greeting: Welcome! Those sleeves have seen better days.
  remark: Hides are up again. They always are.
voice: Quick, charming, and always working out the margin.
