at: [3650, 2080]
area: [3605, 2035, 3695, 2125]
tags: [hunting_ground]
workers: 2
