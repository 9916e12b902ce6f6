at: [2495, 978]
area: [2450, 933, 2540, 1023]
tags: [hunting_ground]
workers: 2
