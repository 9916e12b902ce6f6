persona: maud
given:
  pack: {bandage: 0}
expect: {rule: restock_bandages}
