about: Asks a customer to say just what they want.
steps:
  - if known(wares.stock):
      - say "<which_and_how_many>"
  - else:
      - say "<none_to_sell>"
