about: Sets a pet free, and ignores it afterwards, because taming it again would not raise the skill.
takes: {pet: thing}
steps:
  - release pet
  - ignore pet for 2h
