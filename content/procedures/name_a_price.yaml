about: Quotes what a player asked for, and waits for the coins.
steps:
  - quote ware_named_in(event.text) to event.source
  - say "That is {quoted(event.source)}, {event.name}. Hand me just that, in coins."
  - do serve
