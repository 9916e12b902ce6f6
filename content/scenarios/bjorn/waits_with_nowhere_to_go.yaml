about: A ghost with no healer in his radius can only wait.
persona: bjorn
given: {home: minoc_inn, radius: 0, hits: 0%}
expect: {rule: twiddle_thumbs}
