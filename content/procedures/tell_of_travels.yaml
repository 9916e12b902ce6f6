steps:
  - say "I mean to see all of it, {event.name}." or "Ask me again tomorrow, and I shall have been there."
