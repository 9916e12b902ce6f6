at: [3799, 2269]
area: [3776, 2240, 3814, 2279]
tags: [shore]
workers: 2.1
