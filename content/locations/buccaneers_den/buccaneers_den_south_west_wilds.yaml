at: [2687, 2218]
area: [2642, 2173, 2732, 2263]
tags: [hunting_ground]
workers: 1
