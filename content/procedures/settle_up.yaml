about: Hands someone what they have paid for, or their payment if the goods are gone.
takes: {creditor: thing}
steps:
  - say "I owe you {owed(creditor)}. Accept the trade, and put nothing in."
  - hand over what is owed to creditor or else:
      - say "It will keep. Make room in your pack, stand by me and speak when you are ready."
      - fail not_taken
