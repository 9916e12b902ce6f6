takes: {welcome: flag}
steps:
  - if welcome && !me.in_party:
      - accept the invitation of event.source
  - else:
      - decline the invitation of event.source
