about: Smelts every pile of ore. A failed try burns half of the pile, and the character tries again with the rest.
# Small ore is kept until there is enough of it, because a single small piece does not make an ingot.
needs: (pack.ore > pack.small_ore || pack.small_ore >= 10) && knows_a(forge)
progress: weight_of(ore)
steps:
  - go to a forge
  - find the nearest forge as fire
  - for each ore as pile:
      - repeat up to 12 times until pile.amount == 0 || ignored(pile) || (pile.amount == 1 && is_a(pile, small_ore)):
          - use pile on fire
          - wait for:
              smelted:
              ore_burnt:
                - if pile.amount == 1 && is_a(pile, small_ore):
                    - move pile to myself      # so that it joins the other small pieces
              too_little_ore:
              strange_ore:
                - drop pile
                - ignore pile for 1m           # or he would try it again where it lies
              too_far_away: fail out_of_reach
              cannot_see: fail out_of_reach
