about: Says farewell, ends the service, and sets off for home.
steps:
  - do bid_farewell with employer.person as friend
  - leave the service
  - forget order
