about: Says one line.
takes: {line: text}
steps:
  - say "{translated(line)}"
