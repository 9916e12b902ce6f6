at: [2914, 546]
area: [2864, 497, 2964, 597]
tags: [hunting_ground]
workers: 2
