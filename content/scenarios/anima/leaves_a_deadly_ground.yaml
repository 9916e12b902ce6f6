about: She is no match for what lives there.
persona: anima
given:
  worn: [katana]
  memory: {ground: britain_badlands}
expect: {rule: leave_a_deadly_ground}
