at: [2744, 2014]
area: [2699, 1969, 2789, 2059]
tags: [hunting_ground]
workers: 2
