about: Answers someone who is owed something.
steps:
  - if can_settle(event.source):
      - do settle_up with event.source as creditor
  - else:
      - say "<owed_and_not_at_hand>"
