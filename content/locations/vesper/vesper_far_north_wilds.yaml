at: [2888, 391]
area: [2843, 346, 2933, 436]
tags: [hunting_ground]
workers: 2
