at: [2654, 2286]
area: [2609, 2241, 2699, 2331]
tags: [hunting_ground]
workers: 2
