about: Answers someone who is owed something.
steps:
  - if can_settle(event.source):
      - do settle_up with event.source as creditor
  - else:
      - say "I owe you {owed(event.source)}, and have not got it with me. You shall have it as soon as I do."
