about: Before Time of Legends gold lies in the bank as coins, and a vendor takes only large sums from there.
before: tol
game:
  banking: {keeps_coins: true}
  trade: {bank_pays_from: 2000}
