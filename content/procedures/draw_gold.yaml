takes: {amount: number}
needs: knows_a(banker)
progress: me.gold
steps:
  - go to a banker
  - restock gold to amount
