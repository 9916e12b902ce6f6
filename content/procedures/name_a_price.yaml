about: Tells a player the price of what they asked for, and waits to be paid.
steps:
  - quote ware_named_in(event.text) to event.source
  - say "That is {quoted(event.source)}, {event.name}. Hand me just that, in coins."
  - say "You pay first, and I hand you the goods straight after."
  - do serve
