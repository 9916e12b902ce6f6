steps:
  - leave the party
