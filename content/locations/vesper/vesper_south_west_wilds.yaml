at: [2669, 922]
area: [2624, 877, 2714, 967]
tags: [hunting_ground]
workers: 2
