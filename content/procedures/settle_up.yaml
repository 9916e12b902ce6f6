about: Hands someone what they have paid for, or their payment if the goods are gone.
takes: {creditor: thing}
steps:
  - say "<hands_over_a_debt>"
  - hand over what is owed to creditor or else:
      - say "<it_will_keep>"
      - fail not_taken
