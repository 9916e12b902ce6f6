steps:
  - take the delivery
