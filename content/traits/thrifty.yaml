about: Banks early, and carries little.
params: {bank_above: 1200, pocket_money: 200}
