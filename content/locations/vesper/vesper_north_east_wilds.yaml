at: [3092, 542]
area: [3047, 497, 3137, 587]
tags: [hunting_ground]
workers: 2
