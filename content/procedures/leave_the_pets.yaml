steps:
  - order my pets to stay
