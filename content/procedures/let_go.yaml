about: Taming it again would teach nothing, so it is passed over.
takes: {pet: thing}
steps:
  - release pet
  - ignore pet for 2h
