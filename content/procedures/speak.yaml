takes: {line: text}
steps:
  - say "{line}"
