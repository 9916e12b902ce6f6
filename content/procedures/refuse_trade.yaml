steps:
  - decline the trade
  - say "<no_trade_wanted>"
