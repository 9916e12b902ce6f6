about: Before Renaissance there is no Trammel.
before: uor
game:
  server: {facet: 0}
