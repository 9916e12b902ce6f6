about: Much gold goes to the bank before other work.
persona: grimm
given:
  pack: {gold: 5000, tinkering_tool: 2}
expect: {rule: bank_a_fortune}
