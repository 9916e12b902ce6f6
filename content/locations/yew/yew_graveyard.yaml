at: [722, 1119]
area: [702, 1099, 742, 1139]
tags: [hunting_ground]
workers: 1
