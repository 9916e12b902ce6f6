at: [2338, 989]
area: [2293, 944, 2383, 1034]
tags: [hunting_ground]
workers: 2
