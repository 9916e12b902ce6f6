steps:
  - complete the sale to event.source or else: miss
