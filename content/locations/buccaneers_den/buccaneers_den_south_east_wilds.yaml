at: [2786, 2282]
area: [2741, 2237, 2831, 2327]
tags: [hunting_ground]
workers: 2
