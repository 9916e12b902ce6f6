about: Tells a player the price of what they asked for, and waits to be paid.
steps:
  - quote ware_named_in(event.text) to event.source
  - say "<names_the_price>"
  - say "<you_pay_first>"
  - do serve
