about: With no tanner in reach, he takes a load of leather to the bank.
persona: ash
given:
  home: moonglow_bank
  at: moonglow_bank
  pack: {leather: 240}
  worn: [katana]
expect: {rule: bank_leather}
