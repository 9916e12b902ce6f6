steps:
  - if known(buying.list):
      - say "<lists_what_it_buys>"
  - else:
      - say "<buys_no_more>"
