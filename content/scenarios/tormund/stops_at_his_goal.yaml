about: He locks his skill once it reaches the goal that his persona gives.
persona: tormund
given:
  at: britain_forge
  skills: {blacksmithy: 89.8}
  pack: {iron_ingot: 1500, smithing_tool: 6}
lasts: 15m
expect:
  at_end: skill.blacksmithy == 90
