at: [2133, 2782]
area: [2103, 2752, 2163, 2812]
tags: [hunting_ground]
workers: 5
