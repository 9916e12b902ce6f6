about: He is parted from the horse that he has just bought, and has the gold for another.
persona: corwin
given: {pack: {gold: 1500}}
lasts: 8m
happenings: [{at: 150s, moved_to: minoc_bank}]
expect:
  sometime: me.pet_astray
  at_end: [size(nearby.pets) == 1, "ended(get_an_animal, 'succeeded') == 1"]
