about: With ingots piling up, he forges before other work.
persona: grimm
given:
  pack: {iron_ingot: 400, tinkering_tool: 2}
expect: {rule: forge_a_batch}
