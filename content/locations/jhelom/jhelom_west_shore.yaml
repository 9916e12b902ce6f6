at: [1288, 3766]
area: [1280, 3754, 1320, 3794]
tags: [shore]
workers: 1.2
