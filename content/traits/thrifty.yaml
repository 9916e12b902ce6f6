about: Goes to the bank often, and carries little gold.
params: {bank_above: 1200, pocket_money: 200}
