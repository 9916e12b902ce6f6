about: Laden with what he cannot sell, he neither works nor strolls.
persona: finn
given:
  pack: {copper_ingot: 3500, gold: 0}
expect: {rule: twiddle_thumbs}
