name: Orrin
profession: town_smith
home: minoc_smithy_yard
radius: 200
activities: {crafting: 60%, selling: 30%, banking: 10%}
wares: {metal_shield: 90}
routine:
  - {hours: [21:00, 23:00], activity: socialising, at: inn}
  - {hours: [23:00, 06:00], activity: sleeping, at: inn}
topics:
  steel: {words: [steel, iron, forge, armour, about_steel], say: [Bring me iron and I'll make it sing., "Fourteen ingots to a shield, no fewer."]}
params:
  greeting: Step up, friend.
  remark: The fire's just right today.
  cry: Shields, fresh from the anvil!
voice: A cheerful smith who would rather talk than haggle.
