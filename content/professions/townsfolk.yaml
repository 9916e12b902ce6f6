about: Has no trade. Walks the streets of home, and is civil.
uses: [survival, talk, manners, leisure, days]
skills:
  cooking: {start: 50}
  healing: {start: 50}
rules: {}
