at: [2814, 492]
area: [2769, 447, 2859, 537]
tags: [hunting_ground]
workers: 2
