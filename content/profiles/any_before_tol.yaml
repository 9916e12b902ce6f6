about: Before Time of Legends, gold stays in the bank as coins, and vendors take only large payments from there.
before: tol
game:
  banking: {keeps_coins: true}
  trade: {bank_pays_from: 2000}
