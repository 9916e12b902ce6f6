steps:
  - decline the trade
