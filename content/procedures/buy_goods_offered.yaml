about: Takes what a player has put in a trade window, and then pays for it.
steps:
  - if known(bid_to(event.source)):
      - say "<bids_for_the_offer>"
  - buy what event.source offers or else:
      - do say_what_is_bought
      - fail no_sale
  - do settle_up with event.source as creditor
