about: Answers whoever spoke. If there is a language model, it makes up the reply.
takes: {line: text}
steps:
  - reply freely or say "{translated(line)}"
