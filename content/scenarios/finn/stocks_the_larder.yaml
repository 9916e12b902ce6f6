about: Cooked steaks go to the bank.
persona: finn
given:
  pack: {fish_steak: 250}
expect: {rule: stock_the_larder}
