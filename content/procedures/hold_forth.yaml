steps:
  - speak on topic_of(event.text)
