about: Buys what reagents a shop has, and then stays away from it for a while, because shops restock slowly.
needs: knows_a(mage) && can_afford(black_pearl, 4)
steps:
  - go to a mage as shop
  - buy up to 60 black_pearl or else: wait 1s
  - buy up to 60 sulfurous_ash or else: wait 1s
  - buy up to 30 mandrake_root or else: wait 1s
  - buy up to 10 nightshade or else: wait 1s
  - buy up to 10 garlic or else: wait 1s
  - buy up to 10 ginseng or else: wait 1s
  - buy up to 10 spiders_silk or else: wait 1s
  - ignore shop for 30m
