steps:
  - forget ceiling
