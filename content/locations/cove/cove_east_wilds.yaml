at: [2416, 1172]
area: [2371, 1127, 2461, 1217]
tags: [hunting_ground]
workers: 2
