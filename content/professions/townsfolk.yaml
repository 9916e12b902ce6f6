about: Has no trade. Strolls the streets near home, and is polite to people.
uses: [survival, talk, manners, leisure, days]
skills:
  cooking: {start: 50}
  healing: {start: 50}
rules: {}
