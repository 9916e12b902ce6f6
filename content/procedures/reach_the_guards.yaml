about: Walks to the nearest town that has guards.
steps:
  - head for the guards
