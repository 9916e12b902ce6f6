at: [3795, 1302]
area: [3776, 1280, 3811, 1343]
tags: [shore]
workers: 2.9
