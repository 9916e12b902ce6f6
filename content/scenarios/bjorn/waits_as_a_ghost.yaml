about: With no healer in his radius he can only wait.
persona: bjorn
given: {home: minoc_inn, radius: 0, hits: 0%}
expect: {rule: haunt}
