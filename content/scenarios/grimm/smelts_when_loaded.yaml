about: At 90% of his limit, he smelts before he digs on.
persona: grimm
given:
  at: minoc_mine
  load: {ore: 90%}
expect: {rule: smelt_when_heavy}
