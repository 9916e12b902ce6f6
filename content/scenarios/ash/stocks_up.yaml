about: He buys potions with his bandages, and gets rid of what he has picked up.
persona: ash
given:
  pack: {bandage: 2, old_footwear: 2, dagger: 0, skinning_knife: 4}
lasts: 6m
expect:
  sometime: pack.heal_potion == 5 && pack.flotsam == 0 && pack.weapon <= 2
