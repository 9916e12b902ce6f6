name: Wanda
profession: crier
home: minoc_bank
activities: {crying: 70%, resting: 30%}
skills:                     # a server wants at most 50 each, adding up to 100 or 120
  musicianship: {start: 50}
  healing: {start: 50}
voice: Loud, cheerful and not always right.
