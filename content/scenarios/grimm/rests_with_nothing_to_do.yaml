about: With no tools and no gold, and everywhere to linger out of his reach, he waits.
persona: grimm
given:
  pack: {digging_tool: 0, gold: 0, ingot: 0}
  radius: 0
  home: minoc_inn
expect: {rule: wait_for_work}
