at: [2814, 3501]
area: [2769, 3456, 2859, 3546]
tags: [hunting_ground]
workers: 2
