at: [559, 2081]
area: [514, 2036, 604, 2126]
tags: [hunting_ground]
workers: 2
