about: A mage's stock is small and slow to come back, so he buys what there is and leaves that shop alone for a while.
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
