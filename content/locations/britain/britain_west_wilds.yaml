at: [1229, 1654]
area: [1179, 1605, 1279, 1705]
tags: [hunting_ground]
workers: 3
