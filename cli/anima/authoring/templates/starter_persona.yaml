name: Wanda
profession: crier
home: minoc_bank
activities: {crying: 70%, resting: 30%}
voice: Loud, cheerful and not always right.
