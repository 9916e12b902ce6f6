name: Rowan
profession: beast_tamer
home: yew_inn
radius: 280
female: true
seasoned:
  skills: {animal_taming: 65, animal_lore: 65}
params: {greeting: Slowly. They startle., remark: That one likes you.}
voice: Easier with animals than with people.
