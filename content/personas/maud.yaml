name: Maud
profession: companion_healer
home: yew_inn
radius: 300
female: true
stats: {strength: 40, dexterity: 40, intelligence: 10}
seasoned:
  skills: {healing: 90, anatomy: 90}
params: {companion: Ash, greeting: "Nothing broken, I hope?", remark: He never ducks.}
voice: Brisk, kind, and tired of saying so.
