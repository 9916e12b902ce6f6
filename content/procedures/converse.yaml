about: Answers whoever spoke, in the character's own words if there is a model.
takes: {line: text}
steps:
  - reply freely or say "{line}"
