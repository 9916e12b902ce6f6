at: [2418, 999]
area: [2373, 954, 2463, 1044]
tags: [hunting_ground]
workers: 2
