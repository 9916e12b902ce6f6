about: Takes a customer's coins, and then hands over the goods.
steps:
  - complete the sale to event.source saying "Paid, and thank you. Now accept your goods." or else:
      - if known(owed(event.source)):
          - say "I still owe you {owed(event.source)}. Stand by me and speak when you are ready."
      - else:
          - say "No sale, and nothing is owed. It must be the exact price, in coins from your pack."
      - fail no_sale
