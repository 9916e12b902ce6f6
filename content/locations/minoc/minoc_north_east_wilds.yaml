at: [2735, 417]
area: [2690, 372, 2780, 462]
tags: [hunting_ground]
workers: 2
