about: Takes a customer's coins, and then hands over the goods.
steps:
  - complete the sale to event.source saying "<paid_with_thanks>" or else:
      - if known(owed(event.source)):
          - say "<still_owed>"
      - else:
          - say "<no_sale>"
      - fail no_sale
