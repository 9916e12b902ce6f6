takes: {friend: thing}
steps:
  - if present(friend):
      - say "<bids_farewell>"
