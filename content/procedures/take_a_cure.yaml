steps:
  - use cure_potion
