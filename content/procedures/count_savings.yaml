needs: knows_a(banker)
steps:
  - go to a banker
  - open the bank
