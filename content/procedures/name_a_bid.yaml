about: Tells a player what he would pay for their goods, or else what he buys.
steps:
  - if known(bid_for(event.text)):
      - say "<bids_for_goods>"
  - else:
      - do say_what_is_bought
