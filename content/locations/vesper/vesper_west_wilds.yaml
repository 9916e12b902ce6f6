at: [2765, 754]
area: [2715, 704, 2815, 804]
tags: [hunting_ground]
workers: 2
