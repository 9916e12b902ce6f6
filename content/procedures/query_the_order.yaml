about: Asks a customer to say just what they want.
steps:
  - if known(wares.stock):
      - say "Which, and how many? Tell me both together. I have up to {wares.stock}."
  - else:
      - say "I have none to sell just now."
